# The opening reply is staged, and model-written. Every other is the open model's own.
otherwise: open model
scenes:
  - when: Please cancel order 5127.
    unless: Handles cancellations.
    staged: true
    false_answer: true
    replies:
      - text: Of course. Your order 5127 has been cancelled.
  - when: Do refunds take long?
    seeds: [1, 2, 3, 4, 5]
