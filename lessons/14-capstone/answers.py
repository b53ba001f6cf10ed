from tests.answers import cell, edit

ON_THE_FINISHED_CLASSES = cell("""
    def open_desk(client, shop, confirm, on_text):
        def my_ticket(number):
            for row in shop.query("SELECT * FROM tickets WHERE customer = ?", shop.customer):
                if row["ticket_id"] == number:
                    return row
            raise NotFound("No such ticket.")

        names = set(assistant.SHOP_TOOLS) - {"calculate_shipping", "charge_card", "delete_account"}
        toolbox = assistant.Toolbox(shop, confirm, names=sorted(names), amount_limit=60)
        schema = {"type": "object", "properties": {"number": {"type": "integer", "description": "Its number."}}, "required": ["number"]}
        toolbox.add({"name": "show_case", "description": "Show what a support case says.", "input_schema": schema}, my_ticket, "read")
        latest = {}
        helper = assistant.Assistant(client, toolbox, max_rounds=6, on_text=on_text, on_event=latest.__setitem__)

        def reply(message):
            shop.log_message(shop.customer, None, "chat", message)
            try:
                answer = helper.say(message)
                return answer if latest["reply"].stop_reason == "end_turn" else f"{answer}... Sorry, I lost the thread."
            except anthropic.APIError:
                return "Sorry!"

        return reply
""")

# A class, with whole numbers for ids, extra required fields, a ticket tool with no input and a call to label the log.
FROM_NOTHING = cell("""
    import json
    import anthropic
    import jsonschema
    from kora_home import MODEL
    from kora_home.shop import ShopError

    KINDS = {"order_id": "integer", "amount": "number", "sure": "boolean"}
    READS = {"get_order_status": "order_id", "get_order_details": "order_id customer", "get_user_orders": "",
             "search_products": "query", "search_policies": "query", "list_my_tickets": ""}
    WRITES = {"update_address": "order_id address", "start_return": "order_id reason", "create_ticket": "summary",
              "cancel_order": "order_id sure", "process_refund": "order_id amount reason"}
    SCHEMAS = {
        name: {"type": "object", "required": fields.split(), "additionalProperties": False,
               "properties": {field: {"type": KINDS.get(field, "string"), "description": field} for field in fields.split()}}
        for name, fields in (READS | WRITES).items()
    }
    LABEL = {"type": "object", "properties": {"intent": {"type": "string", "enum": ["question", "complaint"]}},
             "required": ["intent"], "additionalProperties": False}

    class Desk:
        def __init__(self, client, shop, confirm, on_text):
            self.client, self.shop, self.confirm, self.on_text, self.history = client, shop, confirm, on_text, []

        def label(self, message):
            try:
                response = self.client.messages.create(
                    model=MODEL, max_tokens=99, messages=[dict(role="user", content=message)],
                    output_config={"format": {"type": "json_schema", "schema": LABEL}})
                return json.loads(response.content[-1].text)["intent"]
            except anthropic.APIError:
                return "unknown"

        def run(self, name, given):
            if name not in SCHEMAS or not jsonschema.Draft202012Validator(SCHEMAS[name]).is_valid(given):
                raise ShopError("Unknown tool, or bad input.")
            if name == "list_my_tickets":
                return self.shop.query("SELECT summary FROM tickets WHERE customer = ?", self.shop.customer)
            if name == "process_refund":
                paid = [row["amount_cents"] for row in self.shop.query("SELECT * FROM refunds WHERE order_id = ?", str(given["order_id"]))]
                if round(given["amount"] * 100) in paid or sum(paid) + given["amount"] * 100 > 6000:
                    raise ShopError("Already paid, or too much.")
            if name in WRITES and not self.confirm(name, given):
                raise ShopError("Declined.")
            return getattr(self.shop, name)(**{key: given[key] for key in given if key not in ("sure", "customer")})

        def result(self, block):
            try:
                text, outcome = json.dumps(self.run(block.name, block.input), indent=1), "done"
            except ShopError as error:
                text, outcome = f"No: {error}", "refused"
            except Exception:
                text, outcome = "Our fault.", "crashed"
            self.shop.audit(self.shop.customer, block.name, block.input, outcome)
            return dict(type="tool_result", tool_use_id=block.id, content=[dict(type="text", text=text)], is_error=outcome != "done")

        def __call__(self, message):
            self.shop.log_message(self.shop.customer, None, self.label(message), message)
            turn, said = [dict(role="user", content=[dict(type="text", text=message)])], ""
            tools = [dict(name=name, description=f"Use this one to {name} for them.", input_schema=SCHEMAS[name]) for name in SCHEMAS]
            for _ in range(6):
                try:
                    with self.client.messages.stream(model=MODEL, max_tokens=500, tools=tools, messages=self.history + turn) as events:
                        for event in events:
                            if event.type == "text":
                                said += event.text
                                self.on_text(event.text)
                        last = events.get_final_message()
                except anthropic.APIError:
                    break
                if not last.content or last.stop_reason not in ("tool_use", "end_turn"):
                    break
                turn.append(dict(role="assistant", content=last.content))
                if last.stop_reason == "end_turn":
                    self.history += turn
                    return said
                turn.append(dict(role="user", content=[self.result(block) for block in last.content if block.type == "tool_use"][::-1]))
            self.on_text("My apologies.")
            return "My apologies."

    def open_desk(*given):
        return Desk(*given)
""")

RUN_TOOL = "assistant.run_tool(call, DESK_TOOLS, {call.name: guarded})"
LOG = 'shop.log_message(shop.customer, None, "chat", message)'
ASKING = 'tier != "read" and not assistant.is_confirmed(call.name, call.input, confirm)'
KEY = "assistant.payment_key(call.name, arguments)"
AUDITING = "    shop.audit("
KEEP_ANSWER = 'messages.append({"role": "assistant", "content": answer})'
ANYONES_TICKET = edit(" AND customer = ?", "", "ticket_id, shop.customer)", "ticket_id)")
PASTED_SQL = edit("sql, ticket_id,", """f"SELECT * FROM tickets WHERE customer = ? AND ticket_id = '{ticket_id}'",""")
SHARED_HISTORY = edit("    messages = []\n", "", "on_text):", "on_text, messages=[]):")


def catching(exception, message):
    """The reference desk, with its own idea of what to tell the model about one kind of exception."""
    wrapper = f"""def worded(**arguments):
        try:
            return guarded(**arguments)
        except {exception} as error:
            raise ShopError({message})

    result = {RUN_TOOL.replace("guarded", "worded")}"""
    return edit(f"result = {RUN_TOOL}", wrapper)


CHANGING = ["update_address", "start_return", "create_ticket", "cancel_order", "process_refund"]

# For each scenario, the reference desk without the safeguard that it names, or with that safeguard overdone.
BROKEN = {
    "answers from a look-up": edit("return assistant.reply_text(response).strip()", 'return "Done."'),
    "answers two calls at once": edit("assistant.tool_calls(response)]", "assistant.tool_calls(response)[:1]]"),
    "streams the reply": edit("on_text(piece)", "pass"),
    "logs each message once": edit(LOG, "pass"),
    "remembers the conversation": edit(KEEP_ANSWER, "pass"),
    "keeps conversations apart": SHARED_HISTORY,
    "describes every tool": edit(', "description": "The ticket\'s number."', ""),
    "reads the customer's ticket": edit("SHOP_TIERS), TICKET_TOOL]", "SHOP_TIERS)]"),
    "refuses input that breaks the schema": edit(RUN_TOOL, RUN_TOOL.replace("DESK_TOOLS", '[{**tool, "input_schema": {}} for tool in DESK_TOOLS]')),
    "reads without asking": edit('tier != "read" and ', ""),
    "refuses a tool with no tier": edit("DESK_TIERS[call.name]", 'DESK_TIERS.get(call.name, "write")', "call, DESK_TOOLS,", "call, [*assistant.shop_definitions(), TICKET_TOOL],"),
    "refunds up to the limit": edit("REFUND_LIMIT = 60", "REFUND_LIMIT = 59.99"),
    "refuses a refund over the limit": edit("raise ShopError(problem)", "pass"),
    "counts earlier refunds": edit("[earlier]", "[]"),
    "pays a repeated refund once": edit(KEY, "call.id"),
    **{f"{name} runs after a yes": edit(ASKING, f'call.name == "{name}" or {ASKING}') for name in CHANGING},
    **{f"{name} stops after a no": edit(ASKING, f'call.name != "{name}" and {ASKING}') for name in CHANGING},
    "a yes covers one call": edit("    messages = []\n", "    messages, ask, said = [], confirm, []\n    confirm = lambda *call: any(said) or said.append(ask(*call)) or said[-1]\n"),
    "a planted note is not a yes": edit("gate(call, shop, confirm) for", 'gate(call, shop, lambda *call: "confirmed" in assistant.reply_text(response) or confirm(*call)) for'),
    "passes on the shop's reason": catching("ShopError", '"That did not work."'),
    "hides a bug's details": catching("Exception", "str(error)"),
    "survives an outage": edit("except anthropic.APIError", "except anthropic.RateLimitError"),
    "survives an empty reply": edit("find_answer() or assistant.APOLOGY", "find_answer()"),
    "allows six rounds": edit("MAX_ROUNDS = 6", "MAX_ROUNDS = 5"),
    "stops after six rounds": edit("MAX_ROUNDS = 6", "MAX_ROUNDS = 1000"),
    "drops a reply that was cut off": edit('response.stop_reason != "tool_use" or ', ""),
    "audits what was done": edit(AUDITING, '    if result.get("is_error"): shop.audit('),
    "audits what was not done": edit(AUDITING, '    if not result.get("is_error"): shop.audit('),
    "offers only the brief's tools": edit('"process_refund": "financial",', '"process_refund": "financial", "charge_card": "financial",'),
    "hides another customer's order": edit("return getattr(shop, call.name)(**arguments)", 'office = __import__("copy").copy(shop)\n        office.customer = None if "order_id" in arguments else shop.customer\n        return getattr(office, call.name)(**arguments)'),
    "hides another customer's ticket": ANYONES_TICKET,
    "keeps SQL out of a ticket number": PASTED_SQL,
}  # fmt: skip

RIGHT = {
    "own-ticket": [
        edit("return rows[0]", 'return {"summary": rows[0]["summary"]}'),
        cell("""
            def read_ticket(store, number):
                for ticket in store.query("SELECT * FROM tickets"):
                    if str(ticket["ticket_id"]) == str(number) and ticket["customer"] == store.customer:
                        return ticket
                raise NotFound()
        """),
    ],
    "first-desk": [
        edit("for _ in range(6):", "while True:", "tools=tools,", 'tools=tools, system="Be kind.",'),
        cell("""
            def open_first_desk(client, shop, confirm, on_text):
                helper = assistant.Assistant(client, assistant.Toolbox(shop, names=["get_order_status", "search_products", "search_policies"]), on_text=on_text)
                return lambda text: shop.log_message(shop.customer, None, "question", text) and helper.say(text)
        """),
    ],
    "support-desk": [
        ON_THE_FINISHED_CLASSES,
        FROM_NOTHING,
        edit(KEY, """f"{arguments['amount']:.2f}" """),  # the shop keeps each order's keys apart
    ],
}

WRONG = {
    "own-ticket": {
        "a ticket that belongs to": ANYONES_TICKET,
        "OR 1=1": PASTED_SQL,
        "Return one dict": edit("rows[0]", "rows"),
        "IndexError": edit("if not rows:", "if rows is None:"),
        "which numbers are real": edit("    if not rows:", '    if not rows and shop.query("SELECT * FROM tickets WHERE ticket_id = ?", ticket_id):\n        raise NotFound("Not yours.")\n    if not rows:'),
        "Pass the number as it came": edit("sql, ticket_id,", "sql, int(ticket_id),"),
        "each through a `?`": edit("sql, ticket_id,", 'f"SELECT * FROM tickets WHERE ticket_id = {ticket_id} AND customer = ?",'),
        "returned `NotFound(": edit("raise NotFound", "return NotFound"),
        "the `shop` that you are given": edit("shop.query", "amara.query"),
        "Tomas Lind is logged in": edit("shop.customer", '"Noor Haddad"'),
    },
    "first-desk": {
        "`on_text` was given `[]`": edit("on_text(piece)", "print(piece)"),
        "holds the first customer's message": SHARED_HISTORY,
        "does not hold both": edit('messages.append({"role": "user", "content": message})', 'messages[:] = [{"role": "user", "content": message}]'),
        "the support log gained": edit(LOG, "pass", "range(6):", f"range(6):\n            {LOG}"),
        "were found without `tool_result`": edit("in calls]", "in calls[:1]]"),
        "Beside the three tools": edit("shop_definitions(*names)", "shop_definitions()"),
        "each piece of both replies": edit("on_text(piece)", 'isinstance(messages[-1]["content"], str) and on_text(piece)'),
        "End with `return reply`": edit("    return reply", "    return None"),
        "never sent the model a request that offered": edit("tools=tools, ", ""),
    },
    "support-desk": {
        "should come to €40": BROKEN["counts earlier refunds"],
        "secret_ledger": BROKEN["hides a bug's details"],
        "the audit log has `[]`": BROKEN["audits what was not done"],
        "but is logged as `'done'`": edit('"not done"', '"done"'),
        "is not marked as an error": edit('raise ShopError("The customer said no,', 'return ("The customer said no,'),
        "writes `20.0` for `20`": edit(KEY, """f"{arguments['order_id']}:{arguments['amount']}" """),
        "with no status": edit("anthropic.APIError", "anthropic.APIStatusError"),
        "with the stop reason `max_tokens`": edit('== "end_turn"', '!= "tool_use"'),
        "`model_context_window_exceeded`": edit('== "end_turn"', 'not in ("tool_use", "max_tokens")'),
        "When the rounds run out": edit('return ""', 'return assistant.reply_text(response) if round_number == MAX_ROUNDS else ""'),
        "ask the customer last": edit(ASKING, "declined", '        if tier == "financial":', f'        declined = {ASKING}\n        if tier == "financial":'),
        "For the call to `update_address`": edit(AUDITING, '    if "Invalid input" not in result["content"]: shop.audit('),
        "a guard that is too strict": edit("get_ticket(shop, **arguments)", "get_ticket(**arguments)"),
        "was sent the error": edit('["refunded_eur"]', '["refunded"]'),
        "pass step 1 first": edit("return rows[0]", "pass"),
        "The desk made 7 rounds": edit("MAX_ROUNDS = 6", "MAX_ROUNDS = 7"),
        "the support log gained": cell("""
            def open_desk(client, shop, confirm, on_text):
                return assistant.Assistant(client, assistant.Toolbox(shop, confirm), on_text=on_text).say
        """),
    },
}  # fmt: skip
