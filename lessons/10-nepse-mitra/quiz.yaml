error-with-a-200:
  question: 'The rate service answers with the status 200 and the body `{"result": "error"}`. What should the model
    get?'
  options:
  - wrong: The body, as an ordinary result, since the status was 200.
    why: That says success, and offers no rate.
  - wrong: A rate of 0, so that the result keeps its usual shape.
    why: Sita would hear that her money is worthless.
  - right: 'An error result: there is no rate, so do not guess.'
    why: A 200 only says that a reply arrived. The model needs to know that the look-up failed, and what to do.

calls-for-six-holdings:
  question: A user holds six companies, and the model has only `get_holdings` and `get_nepse_price`. What is the
    fewest API calls in which it can give the total?
  options:
  - wrong: Two.
    why: It cannot ask for the prices until it has read the holdings, nor answer until it has both.
  - right: Three.
    why: One asks for the holdings, one asks for all six prices at once, and one gives the answer.
  - wrong: Eight, one a step.
    why: That is one price to a round. They do not depend on each other, so they can share one.

adding-a-language:
  question: You want nepse-mitra to answer in Hindi as well, and your model knows Hindi. What has to change?
  options:
  - right: The line about languages in the system prompt.
    why: The model translates at both ends, and the tools see the same symbols and codes. Then test it in Hindi.
  - wrong: Every tool needs a second description, in Hindi.
    why: A model that knows both languages can match a Hindi question to an English description.
  - wrong: The tools must return their results in Hindi.
    why: Results are data, which the model puts into words.
