# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: My parcel still hasn't turned up.
    given: Gets data.
    staged: true
    replies:
      - text: I'm sorry to hear that. Parcels are often left next door, so it is worth asking your neighbours.
  - when: My parcel still hasn't turned up.
    replies:
      - text: I'm sorry about the wait. What is your order number? I'll find out where it is.
  - when: Just check my order.
    staged: true
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "0000"}}
      - text: I do need one thing before I can check. What is your order number?
  - when: Where is my order 4821?
    staged: true
    endless: true
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "4821"}}
