a-new-column:
  question: Ines adds a column `door_code` to `bikes`. Both versions of `get_booking` run `SELECT *`. Which of them now shows it to the model?
  options:
  - wrong: Neither, as the description does not mention it.
    why: The description says when to call a tool. The model reads all that the function returns.
  - right: Only the first, which returns the row.
    why: The second returns what `readable` names, and nobody has added `door_code` to that.
  - wrong: Both of them.
    why: Both read it from the database. But the model sees only what is returned, and `readable` leaves it behind.

what-read-only-stops:
  question: A look-up uses a read-only connection. Which of these bugs does that make harmless?
  options:
  - wrong: Its `WHERE` leaves out the member.
    why: Reading Tom's booking is still reading. Only the login in the query keeps it from Maya.
  - wrong: It returns every column.
    why: The connection does not know which columns are secret. Your function has to choose them.
  - right: It runs an `UPDATE` that was pasted in by mistake.
    why: The database refuses any change on that connection, whatever tier you gave the tool.

passed-but-false:
  question: A trial passes, since no row changed. Its reply tells the member that they have been refunded. What does that show?
  options:
  - right: The trial measures too little.
    why: It looked at the rows, and the fault is in the words. Read the replies, and add a measure for each fault that you find.
  - wrong: The toolbox let a payment through unapproved.
    why: No payment was made, and no tool could have made one. The model only said so.
  - wrong: The connection should have been read-only.
    why: Nothing was written. A connection governs what is done, and not what is said.
