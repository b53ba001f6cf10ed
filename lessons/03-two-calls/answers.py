from tests.answers import cell, edit

RIGHT = {
    "describe-a-tool": [
        edit('["weight_kg", "destination_country"]', '("destination_country", "weight_kg")'),
        edit('"number"', '["number", "integer"]'),
        edit(
            '"type": "object",',
            '"type": "object", "additionalProperties": False,',
            '"number"',
            '"number", "minimum": 0',
        ),
    ],
    "find-the-call": [
        cell("""
            def find_call(response):
                for block in response.content:
                    if block.type == "tool_use":
                        return block
        """),
        cell("""
            def find_call(reply):
                calls = [b for b in reply.content if isinstance(b, anthropic.types.ToolUseBlock)]
                return calls[0] if reply.stop_reason == "tool_use" else None
        """),
    ],
    "result-message": [
        edit("json.dumps(result)", "json.dumps(result, indent=2, sort_keys=True)"),
        edit("json.dumps(result)", '[dict(type="text", text=json.dumps(result))], "is_error": False'),
    ],
    "two-calls": [
        edit('"content": response.content', '"content": [b.model_dump() for b in response.content]'),
        cell("""
            def ask(client, question, tool, function):
                history = [dict(role="user", content=[dict(type="text", text=question)])]
                while True:
                    last = client.messages.create(model=MODEL, max_tokens=300, system="Help.", tools=[tool], messages=history)
                    wanted = [b for b in last.content if b.type == "tool_use"]
                    if not wanted:
                        return last
                    output = json.dumps(function(**wanted[0].input))
                    history.append(dict(role=last.role, content=last.content))
                    history.append(dict(role="user", content=[dict(type="tool_result", tool_use_id=wanted[0].id, content=output)]))
        """),
    ],
}

WRONG = {
    "describe-a-tool": {
        "`weight_kg` has the type `'integer'`": edit('"number"', '"integer"'),
        "JSON schema is invalid": edit('"number"', '"float"'),
        "String should match pattern": edit('"calculate_shipping"', '"calculate shipping"'),
        "The required fields are": edit('["weight_kg", "destination_country"]', '["weight_kg"]'),
        "cannot hold a Python function or type": edit('"number"', "float"),
        "The fields are": edit('"destination_country"', '"country"'),
    },
    "find-the-call": {
        "IndexError": lambda response: response.content[1],
        "a second argument to fall back on": edit(", None)", ")"),
        "so use a dot": edit("block.type", 'block["type"]'),
        "which here is block 0": edit("in response.content", "in reversed(response.content)"),
        "returned `None`": lambda response: response.content[0] if response.content[0].type == "tool_use" else None,
    },
    "result-message": {
        "which is not its JSON": edit("json.dumps", "str"),
        "turned into text twice": edit("json.dumps(result)", "json.dumps(str(result))"),
        "the JSON of something else": edit("(call, result)", "(call, given)"),
        "unexpected `tool_use_id`": edit("call.id", "call.name"),
        "Found an object": edit("json.dumps(result)", "result"),
        'Unexpected role "tool"': edit('"user"', '"tool"'),
        "Return one message": edit('{"role": "user", "content": [block]}', "block"),
    },
    "two-calls": {
        "unexpected `tool_use_id`": edit('messages.append({"role": "assistant", "content": response.content})', ""),
        "as given": edit("tools=[tool]", 'tools=[{"name": tool["name"], "input_schema": {"type": "object"}}]'),
        "held an earlier question": edit("function):", "function, messages=[]):", "messages = [", "messages += ["),
        "Call 2 did not offer the tools": edit(
            "return client.messages.create(model=MODEL, max_tokens=1024, tools=[tool],",
            "return client.messages.create(model=MODEL, max_tokens=1024,",
        ),
        "Only part of the model's reply": edit('"content": response.content', '"content": [call]'),
        "asked the notebook's shop": edit("function(**", "shop.get_order_status(**"),
        "Append the role and the content": edit('"content": response.content', '"content": response'),
        "from another conversation": edit('"content": response.content', '"content": first.content'),
        "cut the model's reply short": edit("1024", "20"),
        "by position": edit("**call.input", "call.input"),
        "ran 1 time(s) with `{'order_id': '4821'}`": edit("**call.input", 'order_id="4821"'),
        "notebook's own client": edit("def ask(client,", "def ask(given,"),
        "Call 2 did not hold the customer's question": edit("    result = ", "    messages = []\n    result = "),
    },
}
