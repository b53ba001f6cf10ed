bigger-model:
  question: You send only Amara's question to the most capable model there is. What is the best that it can do?
  options:
  - wrong: Work the date out from the number.
    why: Nothing in the number 4821 says when the parcel comes.
  - wrong: Recall the order from its far larger training.
    why: The shop's orders are private, and change every day. No amount of training holds them.
  - right: Say that it has no way to see her order.
    why: The fact is in neither its training nor its context.

likely-is-not-true:
  question: Given no facts, a model puts one digit of a delivery date at 90%. What does that mean?
  options:
  - right: That digit fits the text so far.
    why: The probability is about how text goes on, not about the parcel.
  - wrong: The digit is right nine times out of ten.
    why: The model favoured the 15th for both Amara and Priya, and was wrong for both.
  - wrong: It found a close match among the orders.
    why: It has no connection to the orders, and looks nothing up.

nothing-to-check:
  question: Your fact check finds no claim in "Good news, it is on your doorstep!" What do you know about that reply?
  options:
  - wrong: It is safe to send to the customer.
    why: It tells the customer that the parcel has come, in words that your list lacks.
  - right: 'Nothing yet: it may be true, and it may be false.'
    why: A check speaks only for the claims that it can find.
  - wrong: It must be a hallucination.
    why: It may be, but the parcel could really be there. Nothing was compared.
