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

missed-tool:
  question: The model searches our catalogue for "freeze my plan". The tool for that job is `pause_subscription`. What happens?
  options:
  - right: The search misses it.
    why: They share no word. Describe tools in the customers' words, and test the search on real messages.
  - wrong: The API offers it, since it is in the catalogue.
    why: The catalogue stays on your side. The model sees only what you send in `tools`.
  - wrong: The search finds it by its meaning.
    why: Ours compares words. Finding by meaning takes embeddings, which lesson 09 mentions.
