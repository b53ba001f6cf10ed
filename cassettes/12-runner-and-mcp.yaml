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
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"If
      the customer asks what is in an order, how much they paid, its weight or which address it has, call get_order_details.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order to itemise"}},"required":["order_id"],"additionalProperties":false}},{"name":"get_user_orders","description":"List
      past purchases. If the customer asks what they have ordered, or mentions a parcel with no number, call get_user_orders.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      shipping for a weight in kg to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"In
      kilograms"},"destination_country":{"type":"string","description":"Two-letter code, such as DE"}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"search_products","description":"Search
      the catalogue. If the customer asks whether we sell or have a product, its price or its stock, call search_products.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"What
      to buy"}},"required":["query"],"additionalProperties":false}},{"name":"search_policies","description":"Search the shop''s
      policies. If the customer asks a general question (how long, can I, what happens if) about returns, refunds, delivery,
      payment, accounts, washing or care, call search_policies.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question"}},"required":["query"],"additionalProperties":false}},{"name":"update_address","description":"Change
      an order''s address. If the customer gives a street, or wants it redirected, call update_address.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"},"address":{"type":"string","description":"Street and town"}},"required":["order_id","address"],"additionalProperties":false}},{"name":"create_ticket","description":"If
      the customer asks for a human, a person or a manager, complains or reports an error, call create_ticket.","input_schema":{"type":"object","properties":{"summary":{"type":"string","description":"The
      complaint or request"},"order_id":{"type":"string","description":"Leave it empty if no order is named","default":""}},"required":["summary"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order. If the customer says cancel, stop, scrap or call off, or ordered by mistake, call cancel_order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start a
      return. If the customer is returning an order, or wants an item sent back or collected, call start_return.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      number of the order to return"},"reason":{"type":"string","description":"Optional"}},"required":["order_id"],"additionalProperties":false}},{"name":"delete_account","description":"Erase
      the customer''s account for good, only on their clear instruction.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"process_refund","description":"If
      the customer asks for a refund or € back, for a broken, missing or returned item, call process_refund.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      number of the order to refund"},"amount":{"type":"number","description":"In euros"},"reason":{"type":"string","description":"Optional"}},"required":["order_id","amount"],"additionalProperties":false}},{"name":"charge_card","description":"Take
      a payment. If the customer says yes to an extra fee, or says charge my card or bill me, call charge_card.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order to pay extra on"},"amount":{"type":"number","description":"In euros"},"reason":{"type":"string","description":"Optional"}},"required":["order_id","amount"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_a3dc39179da539ae", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_a3dc391700", "name": "get_order_status", "input": {"order_id": "4821"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1378, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_a3dc391700","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_a3dc391700","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"If
      the customer asks what is in an order, how much they paid, its weight or which address it has, call get_order_details.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order to itemise"}},"required":["order_id"],"additionalProperties":false}},{"name":"get_user_orders","description":"List
      past purchases. If the customer asks what they have ordered, or mentions a parcel with no number, call get_user_orders.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      shipping for a weight in kg to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"In
      kilograms"},"destination_country":{"type":"string","description":"Two-letter code, such as DE"}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"search_products","description":"Search
      the catalogue. If the customer asks whether we sell or have a product, its price or its stock, call search_products.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"What
      to buy"}},"required":["query"],"additionalProperties":false}},{"name":"search_policies","description":"Search the shop''s
      policies. If the customer asks a general question (how long, can I, what happens if) about returns, refunds, delivery,
      payment, accounts, washing or care, call search_policies.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question"}},"required":["query"],"additionalProperties":false}},{"name":"update_address","description":"Change
      an order''s address. If the customer gives a street, or wants it redirected, call update_address.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"},"address":{"type":"string","description":"Street and town"}},"required":["order_id","address"],"additionalProperties":false}},{"name":"create_ticket","description":"If
      the customer asks for a human, a person or a manager, complains or reports an error, call create_ticket.","input_schema":{"type":"object","properties":{"summary":{"type":"string","description":"The
      complaint or request"},"order_id":{"type":"string","description":"Leave it empty if no order is named","default":""}},"required":["summary"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order. If the customer says cancel, stop, scrap or call off, or ordered by mistake, call cancel_order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number"}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start a
      return. If the customer is returning an order, or wants an item sent back or collected, call start_return.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      number of the order to return"},"reason":{"type":"string","description":"Optional"}},"required":["order_id"],"additionalProperties":false}},{"name":"delete_account","description":"Erase
      the customer''s account for good, only on their clear instruction.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"process_refund","description":"If
      the customer asks for a refund or € back, for a broken, missing or returned item, call process_refund.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      number of the order to refund"},"amount":{"type":"number","description":"In euros"},"reason":{"type":"string","description":"Optional"}},"required":["order_id","amount"],"additionalProperties":false}},{"name":"charge_card","description":"Take
      a payment. If the customer says yes to an extra fee, or says charge my card or bill me, call charge_card.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order to pay extra on"},"amount":{"type":"number","description":"In euros"},"reason":{"type":"string","description":"Optional"}},"required":["order_id","amount"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_b776473e5c20aded", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "Your order 4821 is delayed at the courier. It will be delivered on 24 September 2026."}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 1443, "output_tokens": 24}}'
    http_version: HTTP/1.1
