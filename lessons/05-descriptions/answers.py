from tests.answers import cell, edit

RIGHT = {
    "rewrite-a-tool": [
        edit("search_products", "find_item", '["query"]', '("query",), "additionalProperties": False'),
        edit(
            '["query"]',
            '{"query"}',
            '    "input_schema"',
            '    "description": "When: sell, stock, price.", "input_schema"',
        ),
        cell("""
            product_tool = dict(
                name="get_product_info",
                description="Prices and Stock levels of all that Kora Home sells. Call whenever goods come up.",
                input_schema=dict(type="object", required=["query"], properties=dict(query=dict(type="string", description="Keywords"))),
            )
        """),
    ],
    "invented-number": [
        cell("""
            def id_problem(order_id, sources):
                if order_id not in re.findall("[0-9]+", " ".join(sources)):
                    return "Please ask: " + order_id + " is a guess"
        """),
        cell("""
            def id_problem(number, texts):
                for text in texts:
                    if number in "".join(c if c.isdigit() else " " for c in text).split():
                        return None
                return f"ASK THE CUSTOMER. {number} came from nowhere."
        """),
    ],
    "make-strict": [
        edit('field.pop("minimum", None)', 'if "minimum" in field: del field["minimum"]'),
        cell("""
            def make_strict(tool):
                schema = tool["input_schema"]
                fields = {n: {k: v for k, v in f.items() if k not in ("minimum", "maximum")} for n, f in schema["properties"].items()}
                return tool | dict(strict=True, input_schema=schema | dict(properties=fields, additionalProperties=False))
        """),
    ],
    "mend-from-the-log": [
        edit('"type": "string", "enum"', '"description": "After lunch is the afternoon.", "enum"'),
        cell("""
            fields = dict(order_id=dict(type="string"), slot=dict(type="string", enum=list(HOURS)), note=dict(type=["string", "null"]))
            schema = dict(type="object", properties=fields, required=["slot", "order_id"], additionalProperties=False)
            slot_tool = dict(name="book_delivery_slot", strict=True, input_schema=schema)
        """),
    ],
    "force-once": [
        edit('"name": name', '"name": name, "disable_parallel_tool_use": True'),
        lambda n, last, name: {1: {"type": "tool", "name": name}, last: {"type": "none"}}.get(n, {"type": "auto"}),
    ],
}

WRONG = {
    "rewrite-a-tool": {
        "named `'product_search'`": edit("search_products", "product_search"),
        "lacks `['stock']`": edit("in stock", "available"),
        "The fields are `['q']`": edit('"query"', '"q"'),
        "has no description": edit(', "description": "The kind of product, and any colour."', ""),
        "The required fields are `[]`": edit('"required": ["query"],', ""),
        "`required` is at the top": edit('"input_schema": {', '"required": ["query"], "input_schema": {'),
        "String should match pattern": edit("search_products", "search products"),
    },
    "invented-number": {
        "dropped a digit": edit('re.findall(r"\\d+", text)', "text"),
        "earlier message": edit("in sources", "in sources[-1:]"),
        "between punctuation": edit('re.findall(r"\\d+", text)', "text.split()"),
        "left out a space": edit('r"\\d+"', 'r"\\b\\d+\\b"'),
        "added a zero": edit("order_id in re", 'order_id.lstrip("0") in re'),
        "added letters": edit("order_id in re", 're.sub(r"\\D", "", order_id) in re'),
        "dots for the digits": edit(
            'order_id in re.findall(r"\\d+", text)', 'order_id and re.search(rf"(?<!\\d){order_id}(?!\\d)", text)'
        ),
        "Stop the task": edit("Ask the customer, and do not guess.", "Stop the task."),
        "joined two": edit("in sources", 'in ["".join(sources)]'),
        "what to do": edit(" Ask the customer, and do not guess.", ""),
        "likely number": lambda order_id, sources: "0000 is a guess, so ask." if order_id == "0000" else None,
        "Given `('0000'": lambda order_id, sources: None,
        "just given": lambda order_id, sources: f"Ask about {order_id}.",
    },
    "make-strict": {
        "`strict` is missing": edit('strict_tool["strict"]', 'strict_tool["input_schema"]["strict"]'),
        "`strict` is `'true'`": edit("= True", '= "true"'),
        "`strict` is `False`": edit('["strict"] = True', '.setdefault("strict", True)'),
        "Move it inside": edit('["input_schema"]["additionalProperties"]', '["additionalProperties"]'),
        "must be explicitly set to false": edit('strict_tool["input_schema"]["additionalProperties"] = False', "pass"),
        "'maximum' is not supported": edit('field.pop("maximum", None)', "pass"),
        "original definition was changed": edit("copy.deepcopy(tool)", "dict(tool)"),
        "Not every field has both": edit('"minimum", None', '"minimum"'),
        "gives its keys": edit(".values()", ""),
        "More changed": edit(
            'field.pop("maximum", None)', 'field.pop("maximum", None), field.pop("description", None)'
        ),
    },
    "mend-from-the-log": {
        "nothing to tell the courier": edit('["order_id", "slot"]', '["order_id", "slot", "note"]'),
        "leaves out the order": edit('["order_id", "slot"]', '["slot"]'),
        "leaves out the slot": edit('["order_id", "slot"]', '["order_id"]'),
        "in its own way": edit(', "enum": ["morning", "afternoon", "evening"]', ""),
        "copies the customer's words": edit('"evening"]', '"evening", "after lunch"]'),
        "wants the afternoon": edit('"afternoon", ', ""),
        "wants the morning, and leaves a note": edit('"note": {', '"remark": {'),
        "field that is in the log": edit('"note": {', '"urgent": {"type": "boolean"}, "note": {'),
        "a field of its own": edit('"strict": True,', "", '"additionalProperties": False,', ""),
        "only advice": edit('"strict": True,', ""),
    },
    "force-once": {
        "round 2 of 4": edit('"auto"', '"any"'),
        "can still skip": edit('{"type": "tool", "name": name}', '{"type": "any"}'),
        "no round is left": edit("round_number == max_rounds", "round_number > max_rounds"),
        "always a dict": edit('{"type": "none" if round_number == max_rounds else "auto"}', '"auto"'),
        "not found in provided tools": edit('"name": name', '"name": "get_order_status"'),
    },
}
