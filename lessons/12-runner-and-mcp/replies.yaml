# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: Where is my order 3310?
    given: start_return
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "3310"}}
      - text: I can't find an order 3310 on your account. Could you check the number?
  - when: Where is my order 3310?
    replies:
      - text: Let me look that up.
        calls:
          - {name: get_order_status, input: {order_id: "3310"}}
      - text: Order 3310 was delivered on 14 September.
  - when: Can you track parcel 4821?
    staged: true
    replies:
      - calls:
          - {name: track_parcel, input: {order_id: "4821"}}
      - text: I'm sorry, I can't reach the courier just now. Please try again later.
  - when: Where is my order 4821?
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "4821"}}
      - text: Your order 4821 is delayed at the courier, and is now due on 24 September.
