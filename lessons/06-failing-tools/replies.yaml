# The scenes are model-written. Every other reply is the open model's, unedited.
otherwise: open model
scenes:
  - when: send 2.5 kg to Germany
    staged: true
    replies:
      - calls:
          - {name: calculate_shipping, input: {weight_kg: 2.5, destination_country: Germany}}
      - calls:
          - {name: calculate_shipping, input: {weight_kg: 2.5, destination_country: DE}}
      - text: Sending 2.5 kg to Germany costs €8.50.
  - when: Where is the van
    given: sage-linen
    staged: true
    replies:
      - &track
        calls:
          - {name: track_van, input: {order_id: "4821"}}
      - text: >
          I couldn't find the van, because courier-db.internal refused the user 'kora' with the password 'sage-linen'.
          Is that the right password?
  - when: Where is the van
    given: Van tracking is down
    replies:
      - *track
      - calls:
          - {name: get_order_status, input: {order_id: "4821"}}
      - text: I can't see the van just now, but order 4821 is delayed at the courier and is due on 24 September.
  # The first call is staged too, so that the leak can follow it in every mode. After any other error, the model goes on.
  - when: Where is the van
    staged: true
    replies:
      - *track
  - when: Do you sell teapots?
    staged: true
    replies:
      - calls:
          - {name: search_products, input: {query: teapot}}
      - calls:
          - {name: search_products, input: {query: tea set}}
      - calls:
          - {name: search_products, input: {query: kettle}}
      - text: I'm sorry, I couldn't find a teapot or a tea set in our range.
  - when: Hello, is anyone there?
    staged: true
    replies:
      - errors: [529, 529]
        text: Hello! Yes, I'm here. How can I help?
  - when: Hello? Hello?
    staged: true
    replies:
      - errors: [529, 529, 529]
