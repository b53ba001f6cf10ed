from tests.answers import cell, edit

RIGHT = {
    "retrieve-policies": [
        edit("SELECT *", "SELECT *, rank", "ORDER BY rank", "ORDER BY bm25(policies, 0, 3, 1)"),
        cell("""
            def retrieve(store, text, most):
                words = [word for word in re.findall("[a-z0-9]+", text.lower()) if word not in ("the", "a", "my")]
                sql = "SELECT policy_id, title, text FROM policies(?) ORDER BY rank"
                return store.query(sql, " OR ".join(words))[:most] if words else []
        """),
    ],
    "check-citations": [
        edit("bool(cited) and cited <= {", "len(cited) > 0 and not cited - {"),
        cell("""
            def is_cited(text, policies):
                if "[" not in text:
                    return False
                for row in policies:
                    text = text.replace(f"[{row['policy_id']}]", "")
                return "[" not in text
        """),
    ],
    "return-window": [
        edit("last_day.isoformat()", 'str(last_day), "today": today'),
        cell("""
            def return_window(delivery_date, today, days):
                end = date.fromisoformat(delivery_date).toordinal() + days
                now = date.fromisoformat(today).toordinal()
                return dict(last_day=f"{date.fromordinal(end):%Y-%m-%d}", is_open=now <= end, days_left=end - min(now, end))
        """),
    ],
    "file-a-ticket": [
        edit(
            '{"type": ["string", "null"]}',
            '{"anyOf": [{"type": "string"}, {"type": "null"}]}',
            '"content": message',
            '"content": f"Complaint: {message}"',
        ),
        cell("""
            from pydantic import BaseModel
            class Ticket(BaseModel):
                summary: str
                order_id: str | None
            def file_ticket(client, shop, message):
                try:
                    reply = client.messages.parse(model=MODEL, max_tokens=500, output_format=Ticket, messages=[dict(role="user", content=message)])
                    if reply.stop_reason == "end_turn" and reply.parsed_output:
                        return shop.create_ticket(reply.parsed_output.summary, reply.parsed_output.order_id)
                except (ShopError, ValueError):
                    pass
                return shop.create_ticket(message, None)
        """),
    ],
}

WRONG = {
    "choose-the-design": {
        "every question needs the same search. You would pay": edit('"assembly": "retrieval"', '"assembly": "tool"'),
        "a bill goes unpaid": edit('"invoices": "workflow"', '"invoices": "tool"'),
        "the best few receipts": edit('"spending": "tool"', '"spending": "retrieval"'),
        "none after it": edit('"plain call"', '"workflow"'),
        "anything here for the model to choose": edit('"banner": "workflow"', '"banner": "tool"'),
        "what the customer says next": edit('"redelivery": "tool"', '"redelivery": "workflow"'),
        "named for just that": edit('"assembly": "retrieval"', '"assembly": "workflow"'),
        "will not fit": edit('"faults": "retrieval"', '"faults": "plain call"'),
        "`'RAG'`. In the dict, give this job one of": edit('"retrieval"', '"RAG"'),
        "`faults`. You chose `None`": edit('"faults": "retrieval",', ""),
    },
    "retrieve-policies": {
        "the best match is `expiry`": edit("ORDER BY rank ", ""),
        "with no `DESC`": edit("ORDER BY rank ", "ORDER BY rank DESC "),
        "only in a policy's title": edit("policies MATCH", "text MATCH"),
        "is short": edit('r"\\w+"', 'r"\\w{4,}"'),
        "should find 2": edit('" OR "', '" "'),
        "each word in double quotes": edit("""f'"{word}"'""", "word"),
        "refuses an empty text": edit("if not match:", "if not question:"),
        "With a limit of 2, `retrieve` found `['expiry', ": edit("match, limit", "match, 3"),
        "not a list of whole policies": edit("SELECT *", "SELECT text"),
        "should find 4": lambda shop, question, limit: shop.search_policies(question)["policies"][:limit],
    },
    "check-citations": {
        "cites nothing": edit("bool(cited) and ", ""),
        "followed by an invented one": edit("bool(cited) and cited <= {", "bool(cited & {", "policies}", "policies})"),
        "Return `True` or `False`": edit("bool(cited)", "cited"),
        "shaped like an id": edit(".*?", r"[\w-]+"),
        "one of two sources": edit("<=", "=="),
        "not retrieved": lambda text, policies: "[" in text,
        "part of a real id": edit(
            'cited <= {row["policy_id"] for row in policies}',
            'all(c in str([r["policy_id"] for r in policies]) for c in cited)',
        ),
    },
    "return-window": {
        "`is_open` is `False`": edit(">= 0", "> 0"),
        "`days_left` is `-1`": edit("max(left, 0)", "left"),
        "make that a string": edit(".isoformat()", ""),
        "`days_left` is `30`": edit("max(left, 0)", "min(days, max(left, 0))"),
        "still on its way": edit("left >= 0", "0 <= left <= days"),
        "14-day window": edit("days=days", "days=30"),
        "`days_left` is `0`": edit(
            "last_day - date.fromisoformat(today)", "date.fromisoformat(today) - last_day", ">= 0", "<= 0"
        ),
    },
    "file-a-ticket": {
        "does not use structured output": edit(
            'output_config={"format": {"type": "json_schema", "schema": schema}},', ""
        ),
        "must be explicitly set to false": edit('schema["additionalProperties"] = False', ""),
        "The schema forbids": edit('["string", "null"]', '"string"'),
        "and requires `['summary']`": edit("list(fields)", '["summary"]'),
        "Read the reply with": edit("loads(reply_text(response))", "loads(response.content[0].text)"),
        "Before `json.loads`": edit('!= "end_turn"', '== "refusal"'),
        "schema_enforcement_failed": edit('!= "end_turn"', 'in ("max_tokens", "refusal")'),
        "ends normally": edit(" or not reply_text(response)", ""),
        "Catch `ShopError`": edit("except ShopError", "except KeyError"),
        "now has 0 tickets": edit("return shop.create_ticket(message)", "return None"),
        "its values belong in the ticket": edit('!= "end_turn"', '!= "stop"'),
        "offers tools": edit("max_tokens=1024,", 'max_tokens=1024, tools=assistant.shop_definitions("create_ticket"),'),
    },
}
