who-runs-the-tool:
  question: A reply comes back with `stop_reason == "tool_use"`. What has happened to the database so far?
  options:
  - wrong: The model has read one row.
    why: The model has no connection to it. All that it can do is write a reply.
  - wrong: The API has run your function on it.
    why: It was sent only a description. The code never left your machine.
  - right: Nothing has touched it.
    why: The model has written a request. Nothing runs until your code decides to run it.

second-call:
  question: Why does the second call include the model's own first reply?
  options:
  - right: The result must answer a call that is in the conversation.
    why: Each call stands alone. Without that reply the result's id points at nothing, and the API gives a 400.
  - wrong: Text that the model wrote makes the call cheaper.
    why: 'It makes it dearer: everything sent again is paid for again.'
  - wrong: It is optional, but it tends to improve the answer.
    why: You saw the API refuse the request without it.

what-the-model-sees:
  question: You rewrite `get_order_status` to read from another database. It takes and returns the same things.
    What must change in your requests?
  options:
  - wrong: The description, which must name the new database.
    why: The model needs to know what the tool is for, not how.
  - right: Nothing, as the model never sees the code.
    why: The model sees the description and the result, and neither has changed.
  - wrong: The code that is sent in `tools`.
    why: 'Code is never sent: only a name, a description and a schema.'
