skipped-tool:
  question: Customers who write "it never came" get general advice, and your tracking tool is not called. What do
    you try first?
  options:
  - wrong: Write a fuller docstring for the Python function.
    why: The model never sees your function.
  - right: Say in the description when to use the tool.
    why: The definition is all that the model has to choose by. Then test it on a list of such messages.
  - wrong: Turn `strict` on.
    why: That shapes a call once the model has chosen to make one. Here it made none.

strict-promise:
  question: A strict tool has one required string, `order_id`. Which input can still reach your code?
  options:
  - wrong: '`{"order_id": 4821}`'
    why: That is a number, and constrained decoding allows only a string here.
  - wrong: '`{"order_id": "4821", "urgent": true}`'
    why: A strict schema is closed, so there can be no extra field.
  - right: '`{"order_id": "unknown"}`'
    why: It has the right shape. Whether the value is real is for you to check.

forced-greeting:
  question: You force `get_order_status` on the first request of every chat. A customer writes only "Hello". What
    comes back?
  options:
  - right: A call with a made-up order number.
    why: The model must call the tool, and must put something in the field.
  - wrong: A question about which order they mean.
    why: That would be a reply with no call, which you have forbidden.
  - wrong: A 400, because the message holds no order number.
    why: The API checks the form of a request. It does not judge whether a call makes sense.
