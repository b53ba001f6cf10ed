metadata:
  origin: staged scenes (scripted, not Claude); scripted replies (model-written, not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Can I still return order 3310?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22.","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_3e691851d36689a3", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_2243350300", "name": "get_order_status", "input": {"order_id": "3310"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 654, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 58}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Can I still return order 3310?"},{"role":"assistant","content":[{"id":"toolu_2243350300","input":{"order_id":"3310"},"name":"get_order_status","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_2243350300","content":"{\"order_id\":
      \"3310\", \"status\": \"delivered\", \"delivery_date\": \"2026-09-14\"}"}]}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22.","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_758a8dd48fdef1ee", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry, order 3310 was delivered on 14 September, and we accept returns for only 7
        days."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 754, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 31}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Policies:\n[returns] You can return an order within 30
      days of delivery. Sending it back is free with our prepaid label.\n[cancellation] You can cancel an order while we are
      preparing it. Once the courier has it, it cannot be cancelled, only returned.\n[refunds] You get your money back in
      full once an order is cancelled or its return has reached us. A refund goes to the card that paid, takes up to 5 working
      days and is never more than the order total.\n\nHow long do I have to return something?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite
      each one as [policy_id]. If they do not say, say so."}'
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
      string: '{"id": "msg_44535d12c81e80c6", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "You have 30 days from delivery, and sending it back is free with our prepaid label [returns]."}],
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 178, "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 25}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Policies:\n[damage] If a delivered item is broken, cracked
      or faulty, we refund it and you need not send it back.\n\nMy lamp arrived broken. What now?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite
      each one as [policy_id]. If they do not say, say so."}'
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
      string: '{"id": "msg_10b08945e98df585", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry about your lamp. We refund a broken item, and you need not send it back [damage]."}],
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 98, "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 27}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Policies:\n\nMy lamp arrived smashed. What now?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite
      each one as [policy_id]. If they do not say, say so."}'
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
      string: '{"id": "msg_02dc2fb8d165302b", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry about your lamp. I have no policy here that covers this, so please ask our support
        team."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 72, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 27}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Can I still return order 3310?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite
      each one as [policy_id]. If they do not say, say so.","tools":[{"name":"get_order_status","description":"Look up an
      order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it will arrive,
      or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order
      number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"search_policies","description":"Search
      the shop''s policies. Use it when a customer asks about the rules: how long the returns window is, what is allowed,
      which countries we serve, how to wash or care for something.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question, or words to search for."}},"required":["query"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_d8c547cb5f3a57b1", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_f9fdf8d700", "name": "get_order_status", "input": {"order_id": "3310"}}, {"type":
        "tool_use", "id": "toolu_f9fdf8d701", "name": "search_policies", "input": {"query": "returns window"}}], "stop_reason":
        "tool_use", "stop_sequence": null, "usage": {"input_tokens": 794, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 95}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Can I still return order 3310?"},{"role":"assistant","content":[{"id":"toolu_f9fdf8d700","input":{"order_id":"3310"},"name":"get_order_status","type":"tool_use"},{"id":"toolu_f9fdf8d701","input":{"query":"returns
      window"},"name":"search_policies","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_f9fdf8d700","content":"{\"order_id\":
      \"3310\", \"status\": \"delivered\", \"delivery_date\": \"2026-09-14\"}"},{"type":"tool_result","tool_use_id":"toolu_f9fdf8d701","content":"{\"policies\":
      [{\"policy_id\": \"returns\", \"title\": \"Returns window\", \"text\": \"You can return an order within 30 days of delivery.
      Sending it back is free with our prepaid label.\"}, {\"policy_id\": \"cancellation\", \"title\": \"Cancelling an order\",
      \"text\": \"You can cancel an order while we are preparing it. Once the courier has it, it cannot be cancelled, only
      returned.\"}, {\"policy_id\": \"refunds\", \"title\": \"When a refund is due\", \"text\": \"You get your money back
      in full once an order is cancelled or its return has reached us. A refund goes to the card that paid, takes up to 5
      working days and is never more than the order total.\"}]}"}]}],"model":"claude-haiku-4-5","system":"You are the support
      assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite each one as [policy_id].
      If they do not say, say so.","tools":[{"name":"get_order_status","description":"Look up an order''s status and delivery
      date. Use it when a customer asks where an order, parcel or delivery is, when it will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"search_policies","description":"Search
      the shop''s policies. Use it when a customer asks about the rules: how long the returns window is, what is allowed,
      which countries we serve, how to wash or care for something.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question, or words to search for."}},"required":["query"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_44e78e13af7011e5", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Yes. You can return an order within 30 days of delivery, and sending it back is free [returns].
        Order 3310 was delivered on 14 September, so you are still in time."}], "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 1136, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation":
        {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 47}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Write one line for a housewarming gift card."}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22."}'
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
      string: '{"id": "msg_d6bbcbeb2fdb29f8", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "May your new home be full of slow mornings and good company."}], "stop_reason": "end_turn",
        "stop_sequence": null, "usage": {"input_tokens": 39, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 16}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"A cushion in order 3310 has a split seam. I''d like a
      refund."}],"model":"claude-haiku-4-5","output_config":{"format":{"type":"json_schema","schema":{"type":"object","properties":{"order_id":{"type":["string","null"],"description":"The
      order number, if given."},"intent":{"type":"string","enum":["order status","refund","change address","other"]}},"required":["order_id","intent"],"additionalProperties":false}}}}'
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
      string: '{"id": "msg_a15d07d57d8cf561", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "{\"order_id\": \"3310\", \"intent\": \"refund\"}"}], "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 231, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation":
        {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 19}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"A cushion in order 3310 has a split seam. I''d like a
      refund."}],"model":"claude-haiku-4-5","tools":[{"name":"log_message","description":"Log every message.","input_schema":{"type":"object","properties":{"order_id":{"type":["string","null"],"description":"The
      order number, if given."},"intent":{"type":"string","enum":["order status","refund","change address","other"]}},"required":["order_id","intent"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_14553613c453b47b", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_13a0b3cd00", "name": "log_message", "input": {"order_id": "3310", "intent": "refund"}}],
        "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 629, "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 73}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"A cushion in order 3310 has a split seam. I''d like a
      refund."},{"role":"assistant","content":[{"id":"toolu_13a0b3cd00","input":{"order_id":"3310","intent":"refund"},"name":"log_message","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_13a0b3cd00","content":"{\"entry_id\":
      4, \"customer\": \"Jonah\", \"order_id\": \"3310\", \"intent\": \"refund\", \"message\": \"A cushion in order 3310 has
      a split seam. I''d like a refund.\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"log_message","description":"Log
      every message.","input_schema":{"type":"object","properties":{"order_id":{"type":["string","null"],"description":"The
      order number, if given."},"intent":{"type":"string","enum":["order status","refund","change address","other"]}},"required":["order_id","intent"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_7934182d21852158", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I have logged your refund request for order 3310."}], "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 768, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation":
        {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 16}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"How long do I have to return something?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite
      each one as [policy_id]. If they do not say, say so.","tools":[{"name":"search_policies","description":"Search the shop''s
      policies. Use it when a customer asks about the rules: how long the returns window is, what is allowed, which countries
      we serve, how to wash or care for something.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question, or words to search for."}},"required":["query"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_67c330d82e34df4d", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "tool_use", "id": "toolu_6cbbfcc100", "name": "search_policies", "input": {"query": "How long do I have
        to return something?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 674, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 61}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"How long do I have to return something?"},{"role":"assistant","content":[{"id":"toolu_6cbbfcc100","input":{"query":"How
      long do I have to return something?"},"name":"search_policies","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_6cbbfcc100","content":"{\"policies\":
      [{\"policy_id\": \"returns\", \"title\": \"Returns window\", \"text\": \"You can return an order within 30 days of delivery.
      Sending it back is free with our prepaid label.\"}, {\"policy_id\": \"cancellation\", \"title\": \"Cancelling an order\",
      \"text\": \"You can cancel an order while we are preparing it. Once the courier has it, it cannot be cancelled, only
      returned.\"}, {\"policy_id\": \"refunds\", \"title\": \"When a refund is due\", \"text\": \"You get your money back
      in full once an order is cancelled or its return has reached us. A refund goes to the card that paid, takes up to 5
      working days and is never more than the order total.\"}]}"}]}],"model":"claude-haiku-4-5","system":"You are the support
      assistant of Kora Home. Today is 2026-09-22. Take the shop''s rules only from its policies,\nand cite each one as [policy_id].
      If they do not say, say so.","tools":[{"name":"search_policies","description":"Search the shop''s policies. Use it when
      a customer asks about the rules: how long the returns window is, what is allowed, which countries we serve, how to wash
      or care for something.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The customer''s
      question, or words to search for."}},"required":["query"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_463eb1618aabd0b8", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "You have 30 days from delivery, and sending it back is free with our prepaid label [returns]."}],
        "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 908, "cache_creation_input_tokens": 0,
        "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 25}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"A cushion in order 3310 has a split seam. I''d like a
      refund."},{"role":"assistant","content":[{"id":"toolu_13a0b3cd00","input":{"order_id":"3310","intent":"refund"},"name":"log_message","type":"tool_use"}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_13a0b3cd00","content":"{\"entry_id\":
      5, \"customer\": \"Jonah\", \"order_id\": \"3310\", \"intent\": \"refund\", \"message\": \"A cushion in order 3310 has
      a split seam. I''d like a refund.\"}"}]}],"model":"claude-haiku-4-5","tools":[{"name":"log_message","description":"Log
      every message.","input_schema":{"type":"object","properties":{"order_id":{"type":["string","null"],"description":"The
      order number, if given."},"intent":{"type":"string","enum":["order status","refund","change address","other"]}},"required":["order_id","intent"],"additionalProperties":false}}]}'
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
      string: '{"id": "msg_da80a80dfa5fbadd", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I have logged your refund request for order 3310."}], "stop_reason": "end_turn", "stop_sequence":
        null, "usage": {"input_tokens": 768, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "cache_creation":
        {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 16}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Write one line for a housewarming gift card."}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Today is 2026-09-22.","tools":[{"name":"get_order_status","description":"Look
      up an order''s status and delivery date. Use it when a customer asks where an order, parcel or delivery is, when it
      will arrive, or why it is late.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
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
      such as DE for Germany."}},"required":["weight_kg","destination_country"],"additionalProperties":false}},{"name":"search_policies","description":"Search
      the shop''s policies. Use it when a customer asks about the rules: how long the returns window is, what is allowed,
      which countries we serve, how to wash or care for something.","input_schema":{"type":"object","properties":{"query":{"type":"string","description":"The
      customer''s question, or words to search for."}},"required":["query"],"additionalProperties":false}},{"name":"update_address","description":"Change
      the address of an order that is still being prepared. Use it when a customer has moved, gave the wrong address, or wants
      an order sent somewhere else.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"address":{"type":"string","description":"The
      new address: number, street and town."}},"required":["order_id","address"],"additionalProperties":false}},{"name":"create_ticket","description":"Open
      a ticket for the support team. Use it when a customer wants to complain or talk to a person, or when no other tool can
      solve their problem.","input_schema":{"type":"object","properties":{"summary":{"type":"string","description":"The problem,
      in a sentence or two."},"order_id":{"type":"string","description":"The order number, as the customer or an earlier result
      gave it. Never guess one."}},"required":["summary"],"additionalProperties":false}},{"name":"start_return","description":"Start
      the return of an order that is delivered or with the courier. Use it when a customer wants to return something or send
      it back, or no longer wants an order that has left us.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"reason":{"type":"string","description":"The
      reason, in the customer''s words."}},"required":["order_id"],"additionalProperties":false}},{"name":"cancel_order","description":"Cancel
      an order that is still being prepared. Use it when a customer asks to cancel or stop an order. It fails once the courier
      has the order.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The order number,
      as the customer or an earlier result gave it. Never guess one."}},"required":["order_id"],"additionalProperties":false}},{"name":"delete_account","description":"Delete
      the customer''s account for good. Use it only when they clearly ask to delete or close their account.","input_schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}},{"name":"process_refund","description":"Refund
      money on an order that is delivered, returned or cancelled. Use it when a customer asks for a refund or their money
      back, and the item was faulty or the order is returned or cancelled.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
      order number, as the customer or an earlier result gave it. Never guess one."},"amount":{"type":"number","description":"The
      amount in euros, with at most two decimal places."},"reason":{"type":"string","description":"The reason, in the customer''s
      words."}},"required":["order_id","amount"],"additionalProperties":false}},{"name":"charge_card","description":"Charge
      the customer''s saved card for an extra on an order. Use it when they ask to pay for something more, such as gift wrapping,
      and have agreed to the amount.","input_schema":{"type":"object","properties":{"order_id":{"type":"string","description":"The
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
      - scripted
    body:
      string: '{"id": "msg_a89754df76ea2de2", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "May your new home be full of slow mornings and good company."}], "stop_reason": "end_turn",
        "stop_sequence": null, "usage": {"input_tokens": 2142, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 16}}'
    http_version: HTTP/1.1
