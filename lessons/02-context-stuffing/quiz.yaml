caching-and-the-window:
  question: A table of 700,000 tokens is too long for a window of 200,000. What happens when you turn on prompt
    caching?
  options:
  - wrong: It fits from the second call on.
    why: The first call is refused, and cached tokens still fill the window.
  - wrong: It fits, since each cached token counts for only a fraction.
    why: Their price is a fraction. They take up as much room.
  - right: It is refused whole, just as it was before.
    why: Caching changes what tokens cost, and not how many the model has to hold.

twice-the-orders:
  question: The shop grows from 2,000 orders to 4,000, and gets the same number of messages. What happens to the
    bill for pasting?
  options:
  - right: It nearly doubles, since the table is most of every call.
    why: Every call sends the whole table, and it is twice as long.
  - wrong: It stays the same, since an answer uses one row.
    why: You pay for every token that you send, whether or not the answer uses it.
  - wrong: It rises once, on the day of the upload.
    why: Nothing is uploaded and kept. Every call sends it again.

when-to-paste:
  question: Which of these is best pasted into every call?
  options:
  - wrong: The list of customers, with their addresses.
    why: It grows with the shop, and shows everyone's details in every conversation.
  - right: One page of delivery rules.
    why: It is small, it seldom changes, and anyone may read it. Fetching it would cost more than sending it.
  - wrong: The live stock of a warehouse with 50,000 products.
    why: It is big, and each change would spoil the cache. A question needs only a row or two of it.
