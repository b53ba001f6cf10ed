metadata:
  origin: unedited replies of a small open model (not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"How many orders have I placed altogether?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_user_orders","description":"List
      past purchases. If the customer asks what they have ordered, or mentions a parcel with no number, call get_user_orders.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_6496bddd7115b298", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_6496bddd00", "name": "get_user_orders", "input": {}}], "model": "ibm-granite/granite-4.0-350m", "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 198, "output_tokens": 17}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"How many orders have I placed altogether?"},{"role":"assistant","content":[{"id":"toolu_6496bddd00","input":{},"name":"get_user_orders","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_6496bddd00","content":"{\"orders\":
      [{\"order_id\": \"1080\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"}, {\"order_id\": \"2805\", \"status\":
      \"preparing\", \"delivery_date\": \"2026-10-01\"}, {\"order_id\": \"2900\", \"status\": \"preparing\", \"delivery_date\":
      \"2026-10-01\"}, {\"order_id\": \"3150\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"}, {\"order_id\":
      \"3235\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"}]}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_user_orders","description":"List
      past purchases. If the customer asks what they have ordered, or mentions a parcel with no number, call get_user_orders.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_7f0e9fe2705ec618", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "You have placed **5 orders**."}], "model": "ibm-granite/granite-4.0-350m", "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 367, "output_tokens": 9}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"How many orders have I placed altogether?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_user_orders","description":"List
      past purchases. If the customer asks what they have ordered, or mentions a parcel with no number, call get_user_orders.
      It gives their total number, and one page of them.","input_schema":{"type":"object","properties":{"page":{"type":"integer","description":"Which
      page. The first is 1."}},"required":["page"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_50b0b8ac230ac652", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_50b0b8ac00", "name": "get_user_orders", "input": {"page": 1}}], "model": "ibm-granite/granite-4.0-350m", "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 234, "output_tokens": 21}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"How many orders have I placed altogether?"},{"role":"assistant","content":[{"id":"toolu_50b0b8ac00","input":{"page":1},"name":"get_user_orders","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_50b0b8ac00","content":"{\"total\":
      8000, \"rows\": [{\"order_id\": \"1080\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"}, {\"order_id\":
      \"2805\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"}, {\"order_id\": \"2900\", \"status\": \"preparing\",
      \"delivery_date\": \"2026-10-01\"}, {\"order_id\": \"3150\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"},
      {\"order_id\": \"3235\", \"status\": \"preparing\", \"delivery_date\": \"2026-10-01\"}], \"next_page\": 2}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_user_orders","description":"List
      past purchases. If the customer asks what they have ordered, or mentions a parcel with no number, call get_user_orders.
      It gives their total number, and one page of them.","input_schema":{"type":"object","properties":{"page":{"type":"integer","description":"Which
      page. The first is 1."}},"required":["page"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_fab07b665b29ddac", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "You have placed 8000 orders in total."}], "model": "ibm-granite/granite-4.0-350m", "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 421, "output_tokens": 11}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What is the cost of shipping 12 kg to France?"}],"model":"claude-haiku-4-5","tools":[{"name":"search_tools","description":"Find
      a tool for shipping costs, orders, invoices, subscriptions or anything else at the shop. Use it first for every request.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"A
      few words for the job."}},"required":["query"]}}]}'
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
      string: '{"id": "msg_4e16a4bc66bdf475", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_4e16a4bc00", "name": "search_tools", "input": {"query": "shipping cost to France"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 223, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What is the cost of shipping 12 kg to France?"},{"role":"assistant","content":[{"id":"toolu_4e16a4bc00","input":{"query":"shipping
      cost to France"},"name":"search_tools","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_4e16a4bc00","content":"{\"now_available\":
      [\"calculate_shipping\", \"get_order_status\", \"get_order_details\"]}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"search_tools","description":"Find
      a tool for shipping costs, orders, invoices, subscriptions or anything else at the shop. Use it first for every request.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"A
      few words for the job."}},"required":["query"]}},{"name":"calculate_shipping","description":"Quote shipping for a weight
      in kg to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"In kilograms"},"destination_country":{"type":"string","description":"Two-letter
      code, such as DE"}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"If
      the customer asks what is in an order, how much they paid, its weight or which address it has, call get_order_details.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order to itemise"}},"required":["order_id"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_bcd55c23d17e6a1a", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_bcd55c2300", "name": "calculate_shipping", "input": {"weight_kg": 12, "destination_country": "FR"}}], "model":
        "ibm-granite/granite-4.0-350m", "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 565, "output_tokens":
        29}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What is the cost of shipping 12 kg to France?"},{"role":"assistant","content":[{"id":"toolu_4e16a4bc00","input":{"query":"shipping
      cost to France"},"name":"search_tools","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_4e16a4bc00","content":"{\"now_available\":
      [\"calculate_shipping\", \"get_order_status\", \"get_order_details\"]}"}]},{"role":"assistant","content":[{"id":"toolu_bcd55c2300","input":{"weight_kg":12,"destination_country":"FR"},"name":"calculate_shipping","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_bcd55c2300","content":"{\"weight_kg\":
      12, \"destination_country\": \"FR\", \"cost_eur\": 28.5}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"search_tools","description":"Find
      a tool for shipping costs, orders, invoices, subscriptions or anything else at the shop. Use it first for every request.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"A
      few words for the job."}},"required":["query"]}},{"name":"calculate_shipping","description":"Quote shipping for a weight
      in kg to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"In kilograms"},"destination_country":{"type":"string","description":"Two-letter
      code, such as DE"}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order or parcel is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number that the customer gave"}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"If
      the customer asks what is in an order, how much they paid, its weight or which address it has, call get_order_details.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order to itemise"}},"required":["order_id"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_183027d49f8667b1", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "The shipping cost to France for 12 kg is **€28.50**."}], "model": "ibm-granite/granite-4.0-350m", "stop_reason":
        "end_turn", "stop_sequence": null, "usage": {"input_tokens": 632, "output_tokens": 18}}'
    http_version: HTTP/1.1
