symbol-not-found:
  question: A finance assistant calls a share-price tool for "NABL", a slip for the symbol NABIL. The tool returns
    "symbol not found". What should your code do?
  options:
  - wrong: Stop the loop, and show the customer the error.
    why: The model can often mend this by itself, but only if it hears of it.
  - wrong: Send a price of 0, so that the loop can go on.
    why: The model would report that the shares are worthless.
  - wrong: Wait a moment, and run the same call again.
    why: The symbol is still wrong. Repeating a call helps only with temporary faults.
  - right: Send it to the model as an error result, with the valid symbols.
    why: With `is_error` and a next step, the model can retry with NABIL, or ask which company was meant.

leaky-exception:
  question: A tool raises a database error whose text holds a query and a customer's address. Where should that
    text go?
  options:
  - right: To your log, and nowhere else.
    why: You need it to mend the fault. The model needs only to know that the tool failed.
  - wrong: To the model, marked as a secret.
    why: An instruction is no guarantee. The only text that a model cannot repeat is text that it never saw.
  - wrong: 'Nowhere: catch it, and carry on.'
    why: Nothing leaks, but the tool stays broken and nobody knows why.

retries-multiply:
  question: You put `client.messages.create` in your own loop of three tries, with the SDK's default settings. The
    API answers 529 all day. How many requests does one message send?
  options:
  - wrong: Three, one for each try.
    why: That counts your tries, but the SDK retries inside each of them.
  - wrong: Six, as each of the tries is retried twice.
    why: Two retries come on top of the first request, so each try is three requests.
  - right: Nine, three for each of the tries.
    why: Each of your three tries is a request and two retries, all aimed at an overloaded service.
