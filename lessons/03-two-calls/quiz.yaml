who-runs-the-tool:
  question: A reply comes back with `stop_reason == "tool_use"`. What has happened to the database so far?
  options:
  - wrong: The model has queried it.
    why: The model has no connection to it. All that it can do is write a reply.
  - wrong: The API has run your function.
    why: It was sent only a description. The code never left your machine.
  - right: Nothing.
    why: The model has written a request. Nothing runs until your code decides to run it.

second-call:
  question: Why does the second call include the model's own first reply?
  options:
  - right: The model has forgotten it, and the result must answer a call that is in the conversation.
    why: Each call stands alone. Without that reply the result's id points at nothing, and the API gives a 400.
  - wrong: It makes the second call cheaper.
    why: 'It makes it dearer: everything sent again is paid for again.'
  - wrong: It is optional, but improves the answer.
    why: You saw the API refuse the request without it.

what-the-model-sees:
  question: You rewrite `get_order_status` to read from another database. It takes and returns the same things.
    What must change in your requests?
  options:
  - wrong: The description must name the new database.
    why: The model needs to know what the tool is for, not how.
  - right: Nothing.
    why: The model sees the description and the result, and neither has changed.
  - wrong: The new code must be sent with `tools`.
    why: 'Code is never sent: only a name, a description and a schema.'
