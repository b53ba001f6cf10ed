from tests.answers import cell, edit

RIGHT = {
    "decorate-a-tool": [
        edit("weight_kg: float", "weight_kg: int | float", " -> str", ""),
        edit("weight_kg: float", "weight_kg: float | None", "country: str", "country: str, express: bool = False"),
        cell('''
            @beta_tool(description="What it costs to send a parcel abroad.")
            def calculate_shipping(destination_country: str, weight_kg: float):
                """Shipping.

                :param weight_kg: Kilograms.
                :param destination_country: Country code.
                """
                return json.dumps(shop.calculate_shipping(weight_kg, destination_country), indent=2)
        '''),
    ],
    "bound-the-runner": [
        edit("assistant.reply_text(response)", '" ".join(b.text for b in response.content if b.type == "text")'),
        cell("""
            def run_to_the_end(client, question, tools, max_rounds=5):
                runner = client.beta.messages.tool_runner(model=MODEL, max_tokens=200, tools=tools, thread=False, messages=[dict(role="user", content=question)])
                for number, response in enumerate(runner, 1):
                    if number == max_rounds and response.stop_reason == "tool_use":
                        raise RuntimeError
                return assistant.reply_text(response)
        """),
    ],
    "wrap-the-toolbox": [
        edit(
            'toolbox.call(definition["name"], arguments)', 'toolbox.call(arguments=arguments, name=definition["name"])'
        ),
        cell("""
            def runner_tool(box, spec):
                @beta_tool(name=spec["name"], description=spec["description"], input_schema=spec["input_schema"])
                def tool(**given):
                    block = box.call(spec["name"], given)
                    content = [{"type": "text", "text": block["content"]}]
                    if not block.get("is_error", False):
                        return content
                    raise ToolError(content)
                return tool
        """),
    ],
    "run-remote": [
        edit("except MCPError", "except Exception", '"\\n".join', '"".join'),
        cell("""
            def run_remote(call, call_tool):
                try:
                    result = call_tool(name=call.name, arguments=call.input)
                    texts, failed = [b.text for b in result.content if b.type == "text"], result.is_error
                except MCPError:
                    texts, failed = ["Offline."], True
                content = [dict(type="text", text=text) for text in texts or ["Nothing."]]
                return dict(type="tool_result", tool_use_id=call.id, content=content, is_error=failed)
        """),
    ],
    "vet-a-server": [edit('"leave out"', '"Leave out"')],
}

WRONG = {
    "decorate-a-tool": {
        "has the type `'integer'`": edit("float", "int"),
        "has the type `None`": edit("destination_country: str", "destination_country"),
        "does not turn a result into JSON": edit("json.dumps", ""),
        "`weight_kg` has no description": edit("weight_kg: The", "weight: The"),
        "allows only": edit(
            "@beta_tool", "import typing\n@beta_tool", "country: str", 'country: typing.Literal["DE", "FR"]'
        ),
        "is optional": edit("country: str", 'country: str = "DE"'),
        "not a tool that the runner can run": edit("@beta_tool\n", ""),
    },
    "bound-the-runner": {
        "thread=False": edit("thread=False, ", ""),
        "still going": edit(", max_iterations=max_rounds", ""),
        "made 5 API call": edit("max_iterations=max_rounds", "max_iterations=5"),
        "Your code returned `RuntimeError": edit("raise RuntimeError", "return RuntimeError"),
        "Raise only when": edit('== "tool_use"', '!= "end_turn"'),
        "cuts off a reply with a call": edit('response.stop_reason == "tool_use"', "assistant.tool_calls(response)"),
        "AttributeError": edit("assistant.reply_text(response)", "response.content[0].text"),
    },
    "wrap-the-toolbox": {
        "without `is_error`": edit("raise ToolError", "return str"),
        "ValueError": edit("raise ToolError", "raise ValueError"),
        "KeyError": edit('result.get("is_error")', 'result["is_error"]'),
        "Your tool's definition is": edit("**definition", 'name=definition["name"]'),
        "marked as an error": edit('result.get("is_error")', '"is_error" in result'),
        "`toolbox.call` got `[]`": edit("def run(**arguments)", "def run(arguments)"),
        "Return only": edit('return result["content"]', "return result"),
        "returned `ToolError": edit("raise ToolError", "return ToolError"),
    },
    "run-remote": {
        "The server's texts were": edit("in result.content", "in result.content[:1]"),
        "Read `block.text` only where": edit(' if block.type == "text"', ""),
        "so use a dot": edit("block.type", 'block["type"]'),
        "without `is_error`": edit("if result.is_error", "if False"),
        "MCP's own blocks": edit('"content": text', '"content": result.content'),
        "cannot be empty": edit(' or "The tool failed, and gave no reason."', ""),
        "the exception's text": edit(
            "MCPError:", "MCPError as error:", '"The shop cannot', 'str(error) + "The shop cannot'
        ),
        "Catch `MCPError`": edit("except MCPError", "except ConnectionError"),
        "Put `await` before": edit("await ", ""),
        "not a `tool_result` block": edit('{"type": "tool_result", "tool_use_id": call.id, "content": text}', "text"),
    },
    "vet-a-server": {
        "is told where he lives": edit('"search": "leave out"', '"search": "run"'),
        "approves, and is told": edit('"search": "leave out"', '"search": "confirm"'),
        "click yes without reading": edit('"free_days": "run"', '"free_days": "confirm"'),
        "her parcel is sent there": edit('"check_address": "confirm"', '"check_address": "run"'),
        "a small change needs a yes": edit('"book_day": "confirm"', '"book_day": "run"'),
        "no way to redirect": edit('"check_address": "confirm"', '"check_address": "leave out"'),
        "goes to another company": edit('"tips": "leave out"', '"tips": "run"'),
        "Choose from": edit('"run"', '"read"'),
    },
}
