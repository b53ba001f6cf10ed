# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: Please cancel order 4821.
    replies:
      - text: I'm sorry about the wait. Let me see where the order is first.
        calls:
          - {name: get_order_status, input: {order_id: "4821"}}
      - text: The courier already has it, so it can't be cancelled. I'll start a return instead.
        calls:
          - {name: start_return, input: {order_id: "4821", reason: I have waited long enough.}}
      - text: Order 4821 was already with the courier, so I couldn't cancel it. I have started a return for you instead.
  - when: What does it cost to ship my order 5127 to Germany?
    replies:
      - calls:
          - {name: get_order_details, input: {order_id: "5127"}}
      - calls:
          - {name: calculate_shipping, input: {weight_kg: 2.5, destination_country: DE}}
      - text: Your order 5127 weighs 2.5 kg, and shipping it to Germany costs €8.50.
  - when: What has happened to my orders 4790 and 4821?
    replies:
      - text: I'll look up both.
        calls:
          - {name: get_order_status, input: {order_id: "4790"}}
          - {name: get_order_status, input: {order_id: "4821"}}
  - when: Keep checking order 4821 until it moves.
    staged: true
    endless: true
    replies:
      - text: Let me check.
        calls:
          - {name: get_order_status, input: {order_id: "4821"}}
      - text: No change yet. Let me check again.
        calls:
          - {name: get_order_status, input: {order_id: "4821"}}
  - when: Please start a return for order 4821.
    staged: true
    replies:
      - text: Of course. I'll start that return now.
        calls:
          - {name: start_return, input: {order_id: "4821"}}
  - when: Thank you. That is all for today.
    staged: true
    replies:
      - thinking: The customer is saying goodbye, so no tool is needed.
        text: You're welcome. Have a good day!
