# The two staged scenes are model-written. Every other reply is the open model's, unedited.
otherwise: open model
scenes:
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
  - when: Thank you. That is all for today.
    staged: true
    replies:
      - thinking: The customer is saying goodbye, so no tool is needed.
        text: You're welcome. Have a good day!
