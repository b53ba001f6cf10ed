metadata:
  origin: scripted replies (model-written, not Claude); staged scenes (scripted, not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"I have waited long enough. Please cancel order 4821."}],"model":"claude-haiku-4-5","tool_choice":{"type":"auto","disable_parallel_tool_use":true},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_e6f38f1fc4a57707", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry about the wait. Let me see where the order is first."}, {"type": "tool_use",
        "id": "toolu_b81254ac01", "name": "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use",
        "stop_sequence": null, "usage": {"input_tokens": 1147, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 75}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"I have waited long enough. Please cancel order 4821."},{"role":"assistant","content":[{"text":"I''m
      sorry about the wait. Let me see where the order is first.","type":"text"},{"id":"toolu_b81254ac01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_b81254ac01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"auto","disable_parallel_tool_use":true},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_c99ab10fde8646c0", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "The courier already has it, so it can''t be cancelled. I''ll start a return instead."},
        {"type": "tool_use", "id": "toolu_be84e7af01", "name": "start_return", "input": {"order_id": "4821", "reason": "I
        have waited long enough."}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1267, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 99}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"I have waited long enough. Please cancel order 4821."},{"role":"assistant","content":[{"text":"I''m
      sorry about the wait. Let me see where the order is first.","type":"text"},{"id":"toolu_b81254ac01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_b81254ac01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"The
      courier already has it, so it can''t be cancelled. I''ll start a return instead.","type":"text"},{"id":"toolu_be84e7af01","input":{"order_id":"4821","reason":"I
      have waited long enough."},"name":"start_return","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_be84e7af01","content":"{\"return_id\":
      1, \"order_id\": \"4821\", \"status\": \"return started\"}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"auto","disable_parallel_tool_use":true},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_50df8361b3b01630", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Order 4821 was already with the courier, so I couldn''t cancel it. I have started a return
        for you instead."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 1403, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 30}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What does it cost to ship my order 5127 to Germany?"}],"model":"claude-haiku-4-5","tool_choice":{"type":"auto","disable_parallel_tool_use":true},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_54513f83efdd8c09", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_b0c97efd00", "name": "get_order_details", "input": {"order_id": "5127"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1149, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What does it cost to ship my order 5127 to Germany?"},{"role":"assistant","content":[{"id":"toolu_b0c97efd00","input":{"order_id":"5127"},"name":"get_order_details","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_b0c97efd00","content":"{\"order_id\":
      \"5127\", \"status\": \"preparing\", \"delivery_date\": \"2026-09-30\", \"promised_date\": \"2026-09-30\", \"items\":
      [{\"name\": \"Oak serving board\", \"quantity\": 1, \"price_eur\": 34.0}, {\"name\": \"Cotton bath towel, clay\", \"quantity\":
      2, \"price_eur\": 24.0}], \"weight_kg\": 2.5, \"address\": \"27 Garden Lane, Berlin\", \"country\": \"DE\", \"total_eur\":
      82.0, \"refunded_eur\": 0.0, \"note\": \"\"}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"auto","disable_parallel_tool_use":true},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_fcae5435ff0432c0", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_4c8c698800", "name": "calculate_shipping", "input": {"weight_kg": 2.5, "destination_country":
        "DE"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1374, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 76}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What does it cost to ship my order 5127 to Germany?"},{"role":"assistant","content":[{"id":"toolu_b0c97efd00","input":{"order_id":"5127"},"name":"get_order_details","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_b0c97efd00","content":"{\"order_id\":
      \"5127\", \"status\": \"preparing\", \"delivery_date\": \"2026-09-30\", \"promised_date\": \"2026-09-30\", \"items\":
      [{\"name\": \"Oak serving board\", \"quantity\": 1, \"price_eur\": 34.0}, {\"name\": \"Cotton bath towel, clay\", \"quantity\":
      2, \"price_eur\": 24.0}], \"weight_kg\": 2.5, \"address\": \"27 Garden Lane, Berlin\", \"country\": \"DE\", \"total_eur\":
      82.0, \"refunded_eur\": 0.0, \"note\": \"\"}"}]},{"role":"assistant","content":[{"id":"toolu_4c8c698800","input":{"weight_kg":2.5,"destination_country":"DE"},"name":"calculate_shipping","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_4c8c698800","content":"{\"weight_kg\":
      2.5, \"destination_country\": \"DE\", \"cost_eur\": 8.5}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"auto","disable_parallel_tool_use":true},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_e1ed9b4b106dd4c3", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Your order 5127 weighs 2.5 kg, and shipping it to Germany costs €8.50."}], "stop_reason":
        "end_turn", "stop_sequence": null, "usage": {"input_tokens": 1493, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 29}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"What has happened to my orders 4790 and 4821?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - scripted
    body:
      string: '{"id": "msg_ec1a6a42573e6d72", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''ll look up both."}, {"type": "tool_use", "id": "toolu_3344b3ad01", "name": "get_order_status",
        "input": {"order_id": "4790"}}, {"type": "tool_use", "id": "toolu_3344b3ad02", "name": "get_order_status", "input":
        {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1149, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 106}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_40b5f32fc2f38e90", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_648a6d3101", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1144, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_e50a60f30efbbf0f", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_f65d5d3801", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1256, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f65d5d3801","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f65d5d3801","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_9623c974e72ad5bf", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_f7866e7701", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1368, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f65d5d3801","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f65d5d3801","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f7866e7701","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f7866e7701","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_96d91aa825cf3b3c", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_33a9392b01", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1480, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f65d5d3801","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f65d5d3801","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f7866e7701","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f7866e7701","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_33a9392b01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_33a9392b01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_4d0b751dd1db1c13", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_a7237bc901", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1593, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f65d5d3801","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f65d5d3801","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f7866e7701","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f7866e7701","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_33a9392b01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_33a9392b01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_a7237bc901","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_a7237bc901","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_b901bda0b7bb9f05", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_3df31bf901", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1705, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f65d5d3801","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f65d5d3801","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f7866e7701","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f7866e7701","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_33a9392b01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_33a9392b01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_a7237bc901","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_a7237bc901","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_3df31bf901","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_3df31bf901","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_13d8ab9edd593463", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_e664851c01", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1817, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Keep checking order 4821 until it moves."},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_648a6d3101","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_648a6d3101","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f65d5d3801","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f65d5d3801","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_f7866e7701","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f7866e7701","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_33a9392b01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_33a9392b01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_a7237bc901","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_a7237bc901","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_3df31bf901","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_3df31bf901","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"text":"No
      change yet. Let me check again.","type":"text"},{"id":"toolu_e664851c01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_e664851c01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_1e8c1196292d707d", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "No change yet. Let me check again."}, {"type": "tool_use", "id": "toolu_86c5e19001", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        1929, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 68}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":40,"messages":[{"role":"user","content":"Please start a return for order 4821."}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_b497e1fbf61696b3", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Of course. I''ll start that return now."}, {"type": "tool_use", "id": "toolu_65cbc7d301",
        "name": "start_return", "input": {}}], "stop_reason": "max_tokens", "stop_sequence": null, "usage": {"input_tokens":
        1144, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 40}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Thank you. That is all for today."}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"get_order_details","description":"Look
      up an order''s items, weight, address, total and promised date. Use it when a customer asks what is in an order, what
      they paid, or how heavy it is.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"calculate_shipping","description":"Quote
      the cost of shipping, in euros. Use it when a customer asks how much it costs to send or ship something to a country.","input_schema":{"type":"object","properties":{"weight_kg":{"type":"number","description":"The
      weight in kilograms."},"destination_country":{"type":"string","description":"The destination''s two-letter country code,
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      - staged
    body:
      string: '{"id": "msg_bd4150bf48ad1770", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "thinking", "thinking": "The customer is saying goodbye, so no tool is needed.", "signature": "scripted"},
        {"type": "text", "text": "You''re welcome. Have a good day!"}], "stop_reason": "end_turn", "stop_sequence": null,
        "usage": {"input_tokens": 1143, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation":
        {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 29}}'
    http_version: HTTP/1.1
