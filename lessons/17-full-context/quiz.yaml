silent-cut:
  question: A tool returns only the 20 newest of a customer's 300 orders, and does not say so. She asks whether she has ever
    bought a rug. What is the danger?
  options:
  - wrong: The API refuses a result that is not complete.
    why: The API cannot know what your database holds. It takes any text as a result.
  - right: The model tells her, in good faith, that she never has.
    why: It takes the 20 for all of them. A total and a next page would show that there is more to read.
  - wrong: The model goes on asking for pages.
    why: Nothing has told it that there are any.

what-to-trim:
  question: A long chat is near the window. Which of these can you take out with the least harm?
  options:
  - wrong: The customer's opening message, since it is the oldest.
    why: It often says what she wants, and no tool can fetch it again.
  - wrong: The oldest tool call, leaving its result.
    why: A result without its call gets a 400.
  - right: The content of the oldest look-up's result.
    why: The call keeps its partner, and the model can look it up again if it needs to.

cached-and-too-long:
  question: A chat has reached 190,000 tokens of a 200,000-token window, and nearly all of it is read from the cache. The next
    result has 30,000. What happens?
  options:
  - right: The request is refused as too long.
    why: Cached tokens are cheaper, but they take up just as much of the window.
  - wrong: It fits, since cached tokens do not count.
    why: They are left out of `input_tokens`, but the model still has to hold them.
  - wrong: The cache drops the oldest turns to make room.
    why: The cache never changes what the model reads. Trimming is up to you, or to a feature that you turn on.
