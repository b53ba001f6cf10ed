count-the-rounds:
  question: A model asks for three orders' statuses in one reply, then for one return, and then it answers. How
    many API calls is that?
  options:
  - wrong: Two, as the answer comes with the return.
    why: The results of the return have to go back too, before the model can answer.
  - right: Three, as the statuses share a call.
    why: One brings the three parallel calls, one brings the return, and one brings the answer.
  - wrong: Five, as each tool takes a call.
    why: That is one for each tool call and one for the answer, but parallel calls share a round.

cut-off-call:
  question: A reply ends in a `start_return` call, and its stop reason is `"max_tokens"`. What should the loop do?
  options:
  - wrong: Run the call, since the model clearly wanted it.
    why: It was cut off, so its input may be incomplete.
  - wrong: Send it back with no result, for the model to finish.
    why: The API refuses a conversation in which a call has no result.
  - right: Stop there, and run none of its calls.
    why: Only `tool_use` means a finished request. Try again with more `max_tokens`.

who-plans:
  question: Amara's order was past cancelling, and she got a return. What decided that `start_return` should come next?
  options:
  - right: The model, after it had read the first tool's result.
    why: It picks each step from the conversation so far. Your loop only carries the steps out.
  - wrong: A rule in the loop about cancellations.
    why: The loop names no tool. The same code served Priya's shipping question.
  - wrong: A plan that the API stored in the first round.
    why: The API keeps nothing between our calls. All that the model knows is in `messages`.
