metadata:
  origin: scripted replies (model-written, not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5"}'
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
      string: '{"id": "msg_37aa88dce4ca9aed", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry, I can''t see the shop''s orders, so I can''t tell you where order 4821 is."}],
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 16, "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 30}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order is or when it will arrive.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, such as 1234."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_5b369fd0dd8c4dee", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Let me look that up for you."}, {"type": "tool_use", "id": "toolu_d20fb14c01", "name":
        "get_order_status", "input": {"order_id": "4821"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens":
        605, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens":
        0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 66}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"text":"Let
      me look that up for you.","type":"text"},{"id":"toolu_d20fb14c01","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_d20fb14c01","content":"{\"order_id\":
      \"4821\", \"status\": \"delayed at courier\", \"delivery_date\": \"2026-09-24\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order is or when it will arrive.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, such as 1234."}},"required":["order_id"]}}]}'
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
      string: '{"id": "msg_cdfd1ffed7dcaeeb", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Your order 4821 is delayed at the courier. I''m sorry about the wait. It is now due on
        24 September."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 716, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 33}}'
    http_version: HTTP/1.1
