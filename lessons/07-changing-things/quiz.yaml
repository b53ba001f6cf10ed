confirmed-field:
  question: A colleague gives `cancel_order` a required field, `confirmed`, and cancels only when it is true. What
    does that guarantee?
  options:
  - wrong: That the customer has agreed to the cancellation.
    why: The customer never touches a call's input.
  - right: That the model wrote `true`.
    why: Every field is the model's to fill in. A yes has to reach your code by a way that the model cannot use.
  - wrong: That the customer has agreed, provided that the tool is `strict`.
    why: '`strict` makes sure that the field holds a boolean, and says nothing of whether it is the truth.'

key-for-a-retry:
  question: Yesterday Jonah got €30 back for one of his two cushions. Today he asks for €30 on the same order. The limit
    is €100. What should the gate do?
  options:
  - wrong: Call it a retry, and send the first receipt.
    why: A retry is the model asking twice for one message. This is a new message, and he may well be owed the money.
  - wrong: Pay it, as he approved the same call before.
    why: Yesterday's yes covered one call, and is spent.
  - right: Say what was paid before, and pay if he approves.
    why: Your code can't tell a second cushion from a forgotten refund. He can, and the limit still caps the total.

approved-then-changed:
  question: Jonah approves a refund of €30. It is paid, and the model then asks for another of €25 on the same order.
    The limit is €100. What should happen?
  options:
  - right: He is asked about the new refund.
    why: His yes covered one call, and is spent. This one fits the limit, so it is his to decide.
  - wrong: It runs, as it is less than he approved.
    why: He approved one payment of €30, not any number of smaller ones.
  - wrong: It is dropped, with no result.
    why: Every call needs a `tool_result`, or the API gives a 400.
