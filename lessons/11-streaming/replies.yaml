# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: My order is late. What are my options?
    replies:
      - text: >
          I'm sorry, order 4821 is delayed at the courier and is now due on 24 September. You can wait for it, or
          return it. If it is 10 days late, open a ticket and we will trace it.
  - when: Where is my order 4821?
    replies:
      - text: Let me look.
        calls:
          - {name: get_order_status, input: {order_id: "4821"}}
      - text: Your order is delayed at the courier, and is now due on 24 September.
  - when: Please refund the €48.
    staged: true
    replies:
      - calls:
          - {name: process_refund, input: {order_id: "4790", reason: wrong size, amount: 48}}
