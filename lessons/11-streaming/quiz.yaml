what-streaming-saves:
  question: You switch Amara's assistant from `create` to `stream`. What gets smaller?
  options:
  - wrong: The bill for each conversation.
    why: The same tokens are read and written, at the same prices.
  - right: Her wait for the first word.
    why: She reads the start while the model is still writing the end.
  - wrong: Her wait for the last word.
    why: The model writes no faster. You only stop hiding its progress.

when-a-streamed-call-may-run:
  question: A `process_refund` call is streaming in. When may your code pass it to the toolbox?
  options:
  - wrong: As soon as the snapshot has every required field.
    why: 'The last field may still be growing: you saw an amount of 4 that became 48.'
  - wrong: At the `content_block_stop` event that closes its block.
    why: The stop reason has not arrived yet, and may still turn out to be `max_tokens` or `refusal`.
  - right: When the reply has stopped for `tool_use`.
    why: Only then do you know that the input is whole, and that the model is waiting for a result.

error-after-the-first-word:
  question: The API becomes overloaded ten words into a streamed reply. What happens?
  options:
  - right: Your loop over the stream raises an exception, with ten words already shown.
    why: The error arrives as an event, and what to tell the customer is up to you.
  - wrong: The SDK retries, and carries on from the eleventh word.
    why: The SDK's retries cover only what fails before the stream begins.
  - wrong: The response has the status 529.
    why: Its status, 200, was sent before the first word and cannot change.
