# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: Where is my order 4821?
    given: get_order_status
    replies:
      - text: Let me look that up for you.
        calls:
          - {name: get_order_status, input: {order_id: "4821"}}
      - text: Your order 4821 is delayed at the courier. I'm sorry about the wait. It is now due on 24 September.
  - when: Where is my order 4821?
    replies:
      - text: I'm sorry, I can't see the shop's orders, so I can't tell you where order 4821 is.
