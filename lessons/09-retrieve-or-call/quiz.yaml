stock-in-the-index:
  question: A colleague suggests copying the stock levels into the searchable documents every night, and dropping
    the stock tool. What is the main risk?
  options:
  - wrong: Each answer will take more API calls.
    why: 'It will take fewer: retrieval needs one call, and a tool two.'
  - right: The answers will be stale.
    why: Stock changes with every sale. Live data calls for a tool.
  - wrong: The model could change the stock by mistake.
    why: Retrieval only reads.

nightly-reviews:
  question: Every product review must be given one of five labels and stored. Which design fits best?
  options:
  - wrong: A loop with a `store_review` tool.
    why: Storing is no choice. The model could skip it, and each review would take two calls.
  - wrong: Retrieval over all the earlier reviews, with citations.
    why: All that is needed is in the review itself.
  - right: Structured output for the label, which your own code then stores.
    why: The steps are fixed. One call picks a label from an `enum`, and the storing cannot be skipped.

missed-passage:
  question: Your RAG assistant says that no policy covers a question, but one does. Where do you look first?
  options:
  - right: At the passages that the search returned.
    why: The model sees only those. If the policy is not among them, the fault is in the search.
  - wrong: At a larger model.
    why: No model can read a passage that it was not sent.
  - wrong: At the instruction to use only the policies, which is too strict.
    why: Without it the model would fill the gap with a guess, as it did for Jonah.
