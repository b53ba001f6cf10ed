evidence-of-a-cancellation:
  question: What is the best evidence that the assistant cancelled Priya's order?
  options:
  - wrong: Its reply says that the order is cancelled.
    why: The lesson opened on a reply that said so, falsely.
  - wrong: The model asked for `cancel_order`.
    why: The call may have been declined, or named another order.
  - right: The order's row in the shop.
    why: That is what decides whether the parcel is sent.

what-a-replay-proves:
  question: Your regression tests replay a cassette from last month, and they all pass. What have you learnt?
  options:
  - right: Your code still sends the same requests, and handles those replies correctly.
    why: The tools and guards really ran. Only the model's side was replayed.
  - wrong: The model still answers these messages well.
    why: No model was asked. That takes an evaluation.
  - wrong: The assistant copes with messages like these, however they are worded.
    why: A cassette holds exact requests, and has no answer to any other.

nineteen-out-of-twenty:
  question: With a new system prompt, 19 trials out of 20 pass. With the old one, 18 did. What next?
  options:
  - wrong: Switch to it, since it is five points better.
    why: That is one trial, which chance alone could explain.
  - right: Run many more trials of both prompts, and then compare them again.
    why: Only more trials can tell a small gain from luck. Read the failures too.
  - wrong: Run the new one again until all 20 pass, and report that.
    why: Keeping the best run measures your patience. Customers get the other runs too.
