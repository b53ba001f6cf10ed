metadata:
  origin: unedited replies of a small open model (not Claude)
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
      - open model
    body:
      string: '{"id": "msg_46d9fd4d37aa88dc", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "I''m sorry for any inconvenience caused, but as an AI, I don''t have the ability to access personal data unless it
        has been shared with me in the course of our conversation. I am designed to respect user privacy and confidentiality.
        I am unable to assist with finding your order. I recommend checking your order status directly through the appropriate
        channels provided by the company you ordered from."}], "model": "ibm-granite/granite-4.0-350m", "stop_reason": "end_turn",
        "stop_sequence": null, "usage": {"input_tokens": 38, "output_tokens": 77}}'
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
      - open model
    body:
      string: '{"id": "msg_2324ce650ba659b0", "type": "message", "role": "assistant", "content": [{"type": "tool_use", "id":
        "toolu_2324ce6500", "name": "get_order_status", "input": {"order_id": "4821"}}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 225, "output_tokens": 23}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"},{"role":"assistant","content":[{"id":"toolu_2324ce6500","input":{"order_id":"4821"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_2324ce6500","content":"{\"order_id\":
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
      - open model
    body:
      string: '{"id": "msg_3320b13b41ddeadd", "type": "message", "role": "assistant", "content": [{"type": "text", "text":
        "Your order 4821 is currently delayed at the courier. It is expected to arrive by 2026-09-24."}], "model": "ibm-granite/granite-4.0-350m",
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 290, "output_tokens": 27}}'
    http_version: HTTP/1.1
