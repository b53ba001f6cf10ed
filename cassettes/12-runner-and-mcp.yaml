metadata:
  origin: unedited replies of a small open model (not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 3310?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date.","input_schema":{"additionalProperties":false,"properties":{"order_id":{"description":"The
      order number, such as 1234.","title":"Order Id","type":"string"}},"required":["order_id"],"type":"object"}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_0e974005c9868ed1", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_0e97400500", "name": "get_order_status", "input": {"order_id": "3310"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 215, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 3310?"},{"role":"assistant","content":[{"id":"toolu_0e97400500","input":{"order_id":"3310"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_0e97400500","content":"{\"order_id\":
      \"3310\", \"status\": \"delivered\", \"delivery_date\": \"2026-09-14\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date.","input_schema":{"additionalProperties":false,"properties":{"order_id":{"description":"The
      order number, such as 1234.","title":"Order Id","type":"string"}},"required":["order_id"],"type":"object"}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_b05b8b0da4c5677f", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "Your order 3310 is delivered. It was last updated on September 14, 2026."}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 278, "output_tokens": 22}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 3310?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date.","input_schema":{"additionalProperties":false,"properties":{"order_id":{"description":"The
      order number, such as 1234.","title":"Order Id","type":"string"}},"required":["order_id"],"type":"object"}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_0e974005c9868ed1", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_0e97400500", "name": "get_order_status", "input": {"order_id": "3310"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 215, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 3310?"},{"role":"assistant","content":[{"id":"toolu_0e97400500","input":{"order_id":"3310"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_0e97400500","content":"{\"order_id\":
      \"3310\", \"status\": \"delivered\", \"delivery_date\": \"2026-09-14\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date.","input_schema":{"additionalProperties":false,"properties":{"order_id":{"description":"The
      order number, such as 1234.","title":"Order Id","type":"string"}},"required":["order_id"],"type":"object"}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_b05b8b0da4c5677f", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "Your order 3310 is delivered. It was last updated on September 14, 2026."}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 278, "output_tokens": 22}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Can you track parcel 4821?"}],"model":"claude-haiku-4-5","tools":[{"name":"track_parcel","description":"Ask
      the courier where an order''s parcel is.","input_schema":{"additionalProperties":false,"properties":{"order_id":{"title":"Order
      Id","type":"string"}},"required":["order_id"],"type":"object"}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_356e35872ee23145", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_356e358700", "name": "track_parcel", "input": {"order_id": "4821"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 201, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Can you track parcel 4821?"},{"role":"assistant","content":[{"id":"toolu_356e358700","input":{"order_id":"4821"},"name":"track_parcel","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_356e358700","content":"ConnectionError(''courier
      login failed for user kora, password linen42'')","is_error":true}]}],"model":"claude-haiku-4-5","tools":[{"name":"track_parcel","description":"Ask
      the courier where an order''s parcel is.","input_schema":{"additionalProperties":false,"properties":{"order_id":{"title":"Order
      Id","type":"string"}},"required":["order_id"],"type":"object"}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_8f5a7765b1486813", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "I''m sorry, but I couldn''t track the parcel. It seems there was an issue with the courier login. Could you please
        check your credentials and try again?"}], "model": "ibm-granite/granite-4.0-350m", "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 255, "output_tokens": 34}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 3310?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      a return. If the customer is returning an order, or wants an item sent back or collected, call start_return.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      number of the order to return"},"reason":{"type":"string","description":"Optional"}},"required":["order_id"],"additionalProperties":false}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_a9e5d0ae828db39f", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_a9e5d0ae00", "name": "get_order_status", "input": {"order_id": "3310"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 335, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 3310?"},{"role":"assistant","content":[{"id":"toolu_a9e5d0ae00","input":{"order_id":"3310"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_a9e5d0ae00","content":"No
      order 3310 was found. Ask the customer to check the order number.","is_error":true}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      a return. If the customer is returning an order, or wants an item sent back or collected, call start_return.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      number of the order to return"},"reason":{"type":"string","description":"Optional"}},"required":["order_id"],"additionalProperties":false}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_47c6c1faa3126063", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "I''m sorry, but I couldn''t find your order 3310. Could you please provide the correct order number?"}], "model":
        "ibm-granite/granite-4.0-350m", "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 390, "output_tokens":
        25}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"update_address","description":"Change
      an order''s address. If the customer gives a street, or wants it redirected, call update_address.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"},"address":{"type":"string","description":"Street and town"}},"required":["order_id","address"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order. If the customer says cancel, stop, scrap or call off, or ordered by mistake, call cancel_order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"}},"required":["order_id"],"additionalProperties":false}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_7d8027647d5ac459", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_7d80276400", "name": "get_order_status", "input": {"order_id": "4821"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 419, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_7d80276400","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_7d80276400","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"update_address","description":"Change
      an order''s address. If the customer gives a street, or wants it redirected, call update_address.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"},"address":{"type":"string","description":"Street and town"}},"required":["order_id","address"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order. If the customer says cancel, stop, scrap or call off, or ordered by mistake, call cancel_order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"}},"required":["order_id"],"additionalProperties":false}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_89d3b2efa92a0e71", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "Your order 4821 is delayed at the courier. It is expected to be delivered by 2026-09-24."}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 484, "output_tokens": 27}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer gives an order number and asks \"Where is my order?\",
      \"Has it shipped?\", \"When will it arrive?\" or \"Why is my parcel late?\"","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_user_orders","description":"List
      all the customer''s orders, latest first. Use it when they ask what they have ordered or bought, or mention a purchase
      without its number.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"search_products","description":"Find
      products, with price and stock. Use it when a customer asks whether we sell or have something, whether it is in stock,
      or what its price is.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"Words to
      search for, such as the kind of product and its colour."}},"required":["query"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"search_policies","description":"Answer
      a general question from the shop''s policies. Use it when a customer asks \"How long do I have to return something?\",
      \"Can I return it after a month?\", \"Do you deliver to my country?\", \"How can I pay?\", \"How do I wash it?\" or
      \"What happens if I close my account?\"","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question, or words to search for."}},"required":["query"],"additionalProperties":false}},{"name":"update_address","description":"Change
      the address of an order that is still being prepared. Use it when a customer has moved, gave the wrong address, or wants
      an order sent somewhere else.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"address":{"type":"string","description":"The
      new address: number, street and town."}},"required":["order_id","address"],"additionalProperties":false}},{"name":"create_ticket","description":"Open
      a ticket for the support team. Use it when a customer wants to speak to a human, complains, or reports that something
      is not working.","input_schema":{"type":"object","properties":{"summary":{"type":"string","description":"The problem,
      in a sentence or two."},"order_id":{"type":"string","description":"The order number, as the customer or an earlier result
      gave it. Never guess one."}},"required":["summary"],"additionalProperties":false}},{"name":"start_return","description":"Return
      an order. Use it straight away when a customer says \"return my order\", \"I''d like to send it back\" or \"take it
      back\".","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The reason,
      in the customer''s words."}},"required":["order_id"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order. Use it straight away when a customer says \"please cancel my order\", \"stop it\" or \"I ordered it by mistake\".","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"delete_account","description":"Delete
      the customer''s account for good. Use it only when they clearly ask to delete or close their account.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"process_refund","description":"Refund
      money on an order. Use it when a customer asks for a refund or euros back, for a broken item or a returned or cancelled
      order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, as
      the customer or an earlier result gave it. Never guess one."},"amount":{"type":"number","description":"The amount in
      euros, with at most two decimal places."},"reason":{"type":"string","description":"The reason, in the customer''s words."}},"required":["order_id","amount"],"additionalProperties":false}},{"name":"charge_card","description":"Charge
      the customer''s card. Use it when they agree to pay extra on an order, such as for gift wrapping.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"amount":{"type":"number","description":"The
      amount in euros, with at most two decimal places."},"reason":{"type":"string","description":"The reason, in the customer''s
      words."}},"required":["order_id","amount"],"additionalProperties":false}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_e625f8819c52ce6b", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_e625f88100", "name": "get_order_status", "input": {"order_id": "4821"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1668, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_e625f88100","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_e625f88100","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer gives an order number and asks \"Where is my order?\",
      \"Has it shipped?\", \"When will it arrive?\" or \"Why is my parcel late?\"","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_user_orders","description":"List
      all the customer''s orders, latest first. Use it when they ask what they have ordered or bought, or mention a purchase
      without its number.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"search_products","description":"Find
      products, with price and stock. Use it when a customer asks whether we sell or have something, whether it is in stock,
      or what its price is.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"Words to
      search for, such as the kind of product and its colour."}},"required":["query"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"search_policies","description":"Answer
      a general question from the shop''s policies. Use it when a customer asks \"How long do I have to return something?\",
      \"Can I return it after a month?\", \"Do you deliver to my country?\", \"How can I pay?\", \"How do I wash it?\" or
      \"What happens if I close my account?\"","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question, or words to search for."}},"required":["query"],"additionalProperties":false}},{"name":"update_address","description":"Change
      the address of an order that is still being prepared. Use it when a customer has moved, gave the wrong address, or wants
      an order sent somewhere else.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"address":{"type":"string","description":"The
      new address: number, street and town."}},"required":["order_id","address"],"additionalProperties":false}},{"name":"create_ticket","description":"Open
      a ticket for the support team. Use it when a customer wants to speak to a human, complains, or reports that something
      is not working.","input_schema":{"type":"object","properties":{"summary":{"type":"string","description":"The problem,
      in a sentence or two."},"order_id":{"type":"string","description":"The order number, as the customer or an earlier result
      gave it. Never guess one."}},"required":["summary"],"additionalProperties":false}},{"name":"start_return","description":"Return
      an order. Use it straight away when a customer says \"return my order\", \"I''d like to send it back\" or \"take it
      back\".","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The reason,
      in the customer''s words."}},"required":["order_id"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order. Use it straight away when a customer says \"please cancel my order\", \"stop it\" or \"I ordered it by mistake\".","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"delete_account","description":"Delete
      the customer''s account for good. Use it only when they clearly ask to delete or close their account.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"process_refund","description":"Refund
      money on an order. Use it when a customer asks for a refund or euros back, for a broken item or a returned or cancelled
      order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number, as
      the customer or an earlier result gave it. Never guess one."},"amount":{"type":"number","description":"The amount in
      euros, with at most two decimal places."},"reason":{"type":"string","description":"The reason, in the customer''s words."}},"required":["order_id","amount"],"additionalProperties":false}},{"name":"charge_card","description":"Charge
      the customer''s card. Use it when they agree to pay extra on an order, such as for gift wrapping.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"amount":{"type":"number","description":"The
      amount in euros, with at most two decimal places."},"reason":{"type":"string","description":"The reason, in the customer''s
      words."}},"required":["order_id","amount"],"additionalProperties":false}}]}'
    headers:
      accept:
      - application/json
      content-type:
      - application/json
      anthropic-version:
      - '2026-10-21'
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
      x-kora-origin:
      - open model
    body:
      string: '{"id": "msg_4f898398b956757d", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "Your order **4821** is currently **delayed at the courier**. It is expected to be delivered by **2026-09-24**."}],
        "model": "ibm-granite/granite-4.0-350m", "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens":
        1733, "output_tokens": 33}}'
    http_version: HTTP/1.1
