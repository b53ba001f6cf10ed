where-memory-lives:
  question: A chat assistant uses your name, which you gave it ten messages ago. How does it know?
  options:
  - wrong: The model learnt it when you said it.
    why: A call does not change the model. It learnt only in training.
  - right: The program sent all the messages again.
    why: The name is in this call's context, so it can be read.
  - wrong: The client object keeps each conversation for you.
    why: You asked twice on the same client, and the name was gone.

cut-off-reply:
  question: A reply has `stop_reason == "max_tokens"`. What does that tell you?
  options:
  - wrong: The prompt was too long to read.
    why: '`max_tokens` limits what the model writes, not what it reads.'
  - wrong: The model shortened its answer to fit the limit.
    why: It wrote as usual, until it was stopped.
  - right: The reply was cut off.
    why: It reached your limit, perhaps in the middle of a word.

who-answers-offline:
  question: You reword a question in this notebook, and run the cell. Who answers?
  options:
  - right: The open model if you have fetched it, and otherwise the stand-in.
    why: The new words are not in the cassette, so they go to whoever is next in line.
  - wrong: Claude, since the client is the real one.
    why: Nothing is sent to Claude unless you choose live mode and give your own key.
  - wrong: The cassette, with the closest reply that it holds.
    why: A cassette answers only the very requests that were recorded. It never picks a near one.
