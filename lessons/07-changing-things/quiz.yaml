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
  question: Which idempotency key stops a refund from being paid again when the customer resends their message?
  options:
  - wrong: The `id` of the `tool_use` block.
    why: The model's second request is a new call, with a new id.
  - wrong: All of the call's input as JSON, with the reason.
    why: The model may word the reason differently the second time, and then the key differs too.
  - right: The tool, the order and the amount.
    why: Those are what make it the same payment, and a retry keeps them.

approved-then-changed:
  question: Jonah approves a refund of €30. It is paid, and the model then asks for another of €25 on the same order.
    The limit is €100. What should happen?
  options:
  - right: He is asked again.
    why: His yes covered one call, and is spent. This one fits the limit, so it is his to decide.
  - wrong: It runs, as it is less than he approved.
    why: He approved one payment of €30, not any number of smaller ones.
  - wrong: It is dropped, and no result is sent.
    why: Every call needs a `tool_result`, or the API gives a 400.
