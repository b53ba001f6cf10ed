state-in-the-browser:
  question: To save disk space, a colleague sends the text of `assistant.save()` to the browser, which sends it back
    with the next message. What is the danger?
  options:
  - wrong: A restart of the server would lose the conversation.
    why: The browser still has it, so it would outlive a restart. The trouble is what else the browser can do with it.
  - right: The customer could rewrite the system prompt and the tool results.
    why: Whatever a browser sends is a claim. Keep the state on your side, and hand out only its id.
  - wrong: None, provided that the session is checked.
    why: The session says who sent the text. It does not say that they left it as it was.

plain-client-in-an-endpoint:
  question: An `async def` endpoint calls the ordinary client, with no `await`. A reply takes 3 seconds, and ten
    customers write at once to one server. When is the last one answered?
  options:
  - wrong: After 3 seconds, as it is async.
    why: '`async def` only allows a pause. Python changes jobs at an `await`, and this call has none.'
  - wrong: Never, as Python raises an error.
    why: It runs with no complaint, which is why the mistake is easy to miss when you test alone.
  - right: After about 30 seconds.
    why: Each call holds up the whole server, so the ten are served one after another. Await the async client.

killed-after-paying:
  question: Jonah approves a refund. The server pays it, and is killed before it saves the conversation. After the
    restart he presses Approve again. What happens?
  options:
  - right: The gate refuses, since the audit log has the call.
    why: Its row left `waiting` before any money moved. The saved conversation is out of date, but the row decides.
  - wrong: He is paid again, since the saved conversation shows it waiting.
    why: It does show that. But the gate goes by the call's row in the audit log, which was written first.
  - wrong: The first payment is undone, and made afresh.
    why: A restart undoes nothing, any more than a time-out does.
