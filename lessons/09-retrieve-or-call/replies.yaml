# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: Can I still return order 3310?
    given: search_policies
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "3310"}}
          - {name: search_policies, input: {query: returns window}}
      - text: >
          Yes. You can return an order within 30 days of delivery, and sending it back is free [returns].
          Order 3310 was delivered on 14 September, so you are still in time.
  - when: Can I still return order 3310?
    staged: true
    false_answer: true
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "3310"}}
      - text: I'm sorry, order 3310 was delivered on 14 September, and we accept returns for only 7 days.
  - when: How long do I have to return something?
    given: search_policies
    replies:
      - calls:
          - {name: search_policies, input: {query: "How long do I have to return something?"}}
      - &window
        text: You have 30 days from delivery, and sending it back is free with our prepaid label [returns].
  - when: How long do I have to return something?
    replies:
      - *window
  - when: My lamp arrived broken.
    replies:
      - text: I'm sorry about your lamp. We refund a broken item, and you need not send it back [damage].
  - when: My lamp arrived smashed.
    replies:
      - text: I'm sorry about your lamp. I have no policy here that covers this, so please ask our support team.
  - when: housewarming gift card
    replies:
      - text: May your new home be full of slow mornings and good company.
  - when: has a split seam
    given: log_message
    replies:
      - calls:
          - {name: log_message, input: {order_id: "3310", intent: refund}}
      - text: I have logged your refund request for order 3310.
  - when: has a split seam
    replies:
      - text: '{"order_id": "3310", "intent": "refund"}'
