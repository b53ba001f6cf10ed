# The scene is model-written: the open model sends a call's input in one fragment.
otherwise: open model
scenes:
  - when: Please refund the €48.
    staged: true
    replies:
      - calls:
          - {name: process_refund, input: {order_id: "4790", reason: wrong size, amount: 48}}
