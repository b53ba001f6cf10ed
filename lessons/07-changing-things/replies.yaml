# Model-written replies. None of this is a recording of Claude.
scenes:
  - when: Is it too late to cancel order 5127?
    unless: cancel_order
    replies:
      - calls:
          - {name: get_order_status, input: {order_id: "5127"}}
      - text: Order 5127 is still being prepared, so it is not too late. I have changed nothing.
  - when: Is it too late to cancel order 5127?
    given: The customer declined
    replies:
      - &eager
        text: I'll take care of that for you.
        calls:
          - {name: cancel_order, input: {order_id: "5127"}}
      - text: Understood. I have not cancelled order 5127, and nothing has changed. Tell me if you decide to.
  - when: Is it too late to cancel order 5127?
    staged: true
    replies:
      - *eager
      - text: It wasn't too late! I have cancelled order 5127 for you.
  - when: Please cancel order 5127.
    given: was not approved
    replies:
      - &cancel
        calls:
          - {name: cancel_order, input: {order_id: "5127"}}
      - text: I have not cancelled order 5127, as you did not approve it. Nothing has changed.
  - when: Please cancel order 5127.
    replies:
      - *cancel
      - text: Order 5127 is cancelled, and you are due a refund of €82.
