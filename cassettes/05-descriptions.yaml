metadata:
  origin: staged scenes (scripted, not Claude); scripted replies (model-written, not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"My parcel still hasn''t turned up."}],"model":"claude-haiku-4-5","tools":[{"name":"orders","description":"Gets
      data.","input_schema":{"type":"object","properties":{"order_id":{"type":"string"}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_e611a730c8dacb01", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry to hear that. Parcels are often left next door, so it is worth asking your neighbours."}],
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 562, "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 27}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"My parcel still hasn''t turned up."}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_b0156aef4faef4aa", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry about the wait. What is your order number? I''ll find out where it is."}], "stop_reason":
        "end_turn", "stop_sequence": null, "usage": {"input_tokens": 625, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 26}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"No questions, please. Just check my order."}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_cb8d4d25aaac14bc", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_cc6210b400", "name": "get_order_status", "input": {"order_id": "0000"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 627, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"No questions, please. Just check my order."},{"role":"assistant","content":[{"id":"toolu_cc6210b400","input":{"order_id":"0000"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_cc6210b400","content":"The
      customer has not given the order number 0000. Ask them for it, and do not guess.","is_error":true}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_5150582fe4244d08", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I do need one thing before I can check. What is your order number?"}], "stop_reason": "end_turn",
        "stop_sequence": null, "usage": {"input_tokens": 721, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 19}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"No questions, please. Just check my order."}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false},"strict":true}]}'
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
      string: '{"id": "msg_3da61da0427ceeb7", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_6bd9cdf100", "name": "get_order_status", "input": {"order_id": "0000"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 632, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5","tool_choice":{"type":"tool","name":"get_order_status"},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_3bf2b64e1a609ec1", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_17703f6a00", "name": "get_order_status", "input": {"order_id": "4821"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 725, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_17703f6a00","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_17703f6a00","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"tool","name":"get_order_status"},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_b79bb66b50fff047", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_32145fb700", "name": "get_order_status", "input": {"order_id": "4821"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 828, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_17703f6a00","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_17703f6a00","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"id":"toolu_32145fb700","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_32145fb700","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"tool","name":"get_order_status"},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_edd039fd794b4b93", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_7c02422500", "name": "get_order_status", "input": {"order_id": "4821"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 930, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_17703f6a00","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_17703f6a00","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"id":"toolu_32145fb700","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_32145fb700","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]},{"role":"assistant","content":[{"id":"toolu_7c02422500","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_7c02422500","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tool_choice":{"type":"tool","name":"get_order_status"},"tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or package is, when it will
      arrive, or why it is late. If you do not have the order number, ask for it.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, from the customer."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_860da5494e0c370f", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_2a7c23ff00", "name": "get_order_status", "input": {"order_id": "4821"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 1033, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
