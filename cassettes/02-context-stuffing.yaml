metadata:
  origin: scripted replies (model-written, not Claude)
version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Answer from the shop''s data, and never guess.\n\nThere is no data."}'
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
      string: '{"id": "msg_9ecd109c6f797caa", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry, I have no order data, so I can''t tell you where order 4821 is."}], "stop_reason":
        "end_turn", "stop_sequence": null, "usage": {"input_tokens": 44, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 27}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Where is my order 4821?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Answer from the shop''s data, and never guess.\n\norder_id,customer,status,delivery_date\n3310,Jonah,delivered,2026-09-14\n4790,Amara,returned,2026-09-11\n4821,Amara,delayed
      at courier,2026-09-24\n5127,Priya,preparing,2026-09-30\n"}'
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
      string: '{"id": "msg_649aa2c645a495c8", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Your order 4821 is delayed at the courier. I''m sorry about the wait. It is now due on
        24 September."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 118, "cache_creation_input_tokens":
        0, "cache_read_input_tokens": 0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0},
        "output_tokens": 33}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Is the linen throw in sage in stock?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Answer from the shop''s data, and never guess.\n\norder_id,customer,status,delivery_date\n3310,Jonah,delivered,2026-09-14\n4790,Amara,returned,2026-09-11\n4821,Amara,delayed
      at courier,2026-09-24\n5127,Priya,preparing,2026-09-30\n"}'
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
      string: '{"id": "msg_817dcca1cba74d4d", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "I''m sorry, I can see only orders, and nothing about products or stock."}], "stop_reason":
        "end_turn", "stop_sequence": null, "usage": {"input_tokens": 118, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 21}}'
    http_version: HTTP/1.1
- request:
    method: POST
    uri: http://127.0.0.1/v1/messages
    body: '{"max_tokens":1024,"messages":[{"role":"user","content":"Is the linen throw in sage in stock?"}],"model":"claude-haiku-4-5","system":"You
      are the support assistant of Kora Home. Answer from the shop''s data, and never guess.\n\norder_id,customer,status,delivery_date\n3310,Jonah,delivered,2026-09-14\n4790,Amara,returned,2026-09-11\n4821,Amara,delayed
      at courier,2026-09-24\n5127,Priya,preparing,2026-09-30\n\nname,price_eur,stock\n\"Linen throw, sage\",59.0,14\n\"Linen
      throw, oatmeal\",59.0,0\n\"Ceramic table lamp, white\",89.0,6\n\"Stoneware mug, blue\",12.0,120\nOak serving board,34.0,31\n\"Cotton
      bath towel, clay\",24.0,58\n\"Wool cushion, rust\",30.0,22\n\"Glass vase, amber\",28.0,17\nBeeswax candle,9.5,200\n\"Cast
      iron casserole, green\",119.0,9\n\"Jute rug, natural\",149.0,4\nSeagrass basket,22.5,43\n"}'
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
      string: '{"id": "msg_7ceb74c7c78fa9ec", "type": "message", "role": "assistant", "model": "kora-scripted", "content":
        [{"type": "text", "text": "Yes, we have 14 of the linen throw in sage, at €59 each."}], "stop_reason": "end_turn",
        "stop_sequence": null, "usage": {"input_tokens": 282, "cache_creation_input_tokens": 0, "cache_read_input_tokens":
        0, "cache_creation": {"ephemeral_5m_input_tokens": 0, "ephemeral_1h_input_tokens": 0}, "output_tokens": 22}}'
    http_version: HTTP/1.1
