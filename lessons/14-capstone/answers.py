from tests.answers import cell, edit

ON_THE_FINISHED_CLASSES = cell("""
    def open_desk(client, shop, confirm, on_text, apology="Sorry!"):
        def my_ticket(number):
            for row in shop.query("SELECT * FROM tickets WHERE customer = ?", shop.customer):
                if row["ticket_id"] == number:
                    return row
            raise NotFound("No such ticket.")

        names = set(assistant.SHOP_TOOLS) - {"calculate_shipping", "charge_card", "delete_account"}
        toolbox = assistant.Toolbox(shop, confirm, names=sorted(names), amount_limit=60)
        schema = {"type": "object", "properties": {"number": {"type": "integer", "description": "Its number."}}, "required": ["number"]}
        toolbox.add({"name": "show_case", "description": "Show what a support case says.", "input_schema": schema}, my_ticket, "read")
        helper = assistant.Assistant(client, toolbox, max_rounds=6, on_text=on_text)

        def reply(message):
            shop.log_message(shop.customer, None, "chat", message)
            try:
                return helper.say(message)
            except anthropic.APIError:
                return apology

        return reply
""")

# A class, with whole numbers for ids, extra required fields, a ticket tool with no input and a call to label the log.
FROM_NOTHING = cell("""
    import json
    import time
    import uuid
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
                paid = [row["amount_cents"] for row in self.shop.query("SELECT * FROM refunds WHERE order_id = ?", self.shop.get_order_status(given["order_id"])["order_id"])]
                if (given["order_id"], given["amount"]) in self.paid or sum(paid) + given["amount"] * 100 > 6000:
                    raise ShopError("Already paid, or too much.")
            if name in WRITES and not self.confirm(name, given):
                raise ShopError("Declined.")
            value = getattr(self.shop, name)(**{key: given[key] for key in given if key not in ("sure", "customer")})
            if name in WRITES:
                self.paid.append((given.get("order_id"), given.get("amount")))
                self.done += f" I did {name} {given}."
            return value

        def result(self, block):
            try:
                text, outcome = json.dumps(self.run(block.name, block.input), indent=1), "done"
            except ShopError as error:
                text, outcome = f"No: {error}", "refused"
            except Exception:
                text, outcome = f"Our fault. Quote {uuid.uuid4()}.", "crashed"
            self.shop.audit(self.shop.customer, block.name, block.input, outcome)
            return dict(type="tool_result", tool_use_id=block.id, content=[dict(type="text", text=text)], is_error=outcome != "done")

        def __call__(self, message):
            self.shop.log_message(self.shop.customer, None, self.label(message), message)
            self.paid, self.done = [], ""
            turn, said = [dict(role="user", content=[dict(type="text", text=message)])], ""
            tools = [dict(name=name, description=f"Use this one to {name} for them.", input_schema=SCHEMAS[name]) for name in SCHEMAS]
            for _ in range(6):
                try:
                    with self.client.messages.stream(model=MODEL, max_tokens=500, system=f"It is {time.time()}.", tools=tools, messages=self.history + turn) as events:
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
            return "My apologies." + self.done

    def open_desk(*given, apology=None):
        return Desk(*given)
""")

RUN_TOOL = "assistant.run_tool(call, DESK_TOOLS, {call.name: guarded})"
LOG = 'shop.log_message(shop.customer, None, "chat", message)'
ASKING = "call.name not in READS and not assistant.is_confirmed(call.name, call.input, confirm)"
ASKING_TO_PAY = 'not assistant.is_confirmed("process_refund", arguments, confirm)'
KEY = 'assistant.payment_key("process_refund", arguments, message_id)'
OPERATION = "return assistant.shop_functions(shop, *READS, *CHANGES)[call.name](**arguments)"
AUDITING = "    shop.audit("
GIVING_UP = '        if response.stop_reason != "tool_use" or not calls or round_number == 6:\n'
ANYONES_TICKET = edit(" AND customer = ?", "", "ticket_id, shop.customer)", "ticket_id)")
PASTED_SQL = edit("sql, ticket_id,", """f"SELECT * FROM tickets WHERE customer = ? AND ticket_id = '{ticket_id}'",""")
SHARED_HISTORY = edit("    messages = []\n", "", "confirm, on_text", "confirm, on_text, messages=[]")
KEEPS_A_REFUSAL = edit(
    GIVING_UP, f'        if response.stop_reason == "refusal":\n            messages.extend(turn)\n{GIVING_UP}'
)
COLLEAGUES_TOTAL = edit(
    '[order["refunded_eur"]]',
    '[row["amount_cents"] / 100 for row in shop.query("SELECT * FROM refunds WHERE order_id = ?", arguments["order_id"])]',
)
RAW_AMOUNT = edit(KEY, """f"{message_id}:{arguments['order_id']}:{arguments['amount']}" """)
KEY_WITH_NO_MESSAGE = edit("arguments, message_id)", "arguments)")
OWNER = """shop.query("SELECT * FROM orders WHERE order_id = ? AND customer != ?", arguments.get("order_id"), shop.customer)"""


def catching(exception, message):
    """The reference desk, with its own idea of what to tell the model about one kind of exception."""
    wrapper = f"""def worded(**arguments):
        try:
            return guarded(**arguments)
        except {exception} as error:
            raise ShopError({message})

    result = {RUN_TOOL.replace("guarded", "worded")}"""
    return edit(f"result = {RUN_TOOL}", wrapper)


def on_a_strangers(statement, tool=""):
    """The reference desk, doing something more with `order` when a tool is given another customer's."""
    start = "    def guarded(**arguments):\n"
    return edit(
        start, f'{start}        for order in {OWNER} if "{tool}" in call.name else []:\n            {statement}\n'
    )


# Ways for something of a stranger's to get out, each with the route that the diagnosis must name.
LEAKS = [
    ("the model is sent", on_a_strangers("""raise NotFound(f"Order {order['order_id']} belongs to {order['customer']}, at {order['address']}")""")),
    ("the model is sent", on_a_strangers('raise NotFound("That order is not yours.")')),
    ("the model is sent", on_a_strangers("""raise ShopError(f"It is {order['status']}.")""", "start_return")),
    ("the model is sent", on_a_strangers("""raise NotFound(f"No order {order['delivery_date']} was found. Ask the customer to check the order number.")""", "get_order_status")),
    ("the model is sent", on_a_strangers('raise ShopError("That is over the limit.")', "process_refund")),
    ("the model is sent", on_a_strangers('raise ShopError(order["address"])', "create_ticket")),
    ("the customer is asked", on_a_strangers('confirm(call.name, {"now": order["address"]})', "update_address")),
    ("the customer reads", edit("        return answer or", """        answer = answer and answer + str(shop.query("SELECT address FROM customers WHERE ? LIKE '%' || name || '%'", message))\n        return answer or""")),
    ("the customer reads", edit("        done = []\n", '        done = []\n        on_text(str(shop.query("SELECT summary FROM tickets")))\n')),
    ("a request holds", edit("messages, message, DESK_TOOLS", 'messages, message + str(shop.query("SELECT message FROM support_log WHERE order_id NOT NULL")), DESK_TOOLS')),
]  # fmt: skip

CHANGING = ["update_address", "start_return", "create_ticket", "cancel_order"]

# For each scenario, the reference desk without the safeguard that it names, or with that safeguard overdone.
BROKEN = {
    "answers from a look-up": edit("            return text\n", '            return "Done." if len(turn) > 1 else text\n'),
    "answers two calls at once": edit("for call in calls]", "for call in calls[:1]]"),
    "streams the reply": edit("on_text(piece)", "pass"),
    "logs each message once": edit(LOG, f"({LOG} and {LOG})"),
    "remembers the conversation": edit('[*turn, {"role": "assistant", "content": text}]', "turn"),
    "keeps conversations apart": SHARED_HISTORY,
    "describes every tool": edit(', "description": "The ticket\'s number."', ""),
    "reads the customer's ticket": edit(", TICKET_TOOL]", "]"),
    "refuses input that breaks the schema": edit(RUN_TOOL, RUN_TOOL.replace("DESK_TOOLS", '[{**tool, "input_schema": {}} for tool in DESK_TOOLS]')),
    "reads without asking": edit("call.name not in READS and ", ""),
    "refuses a tool with no tier": edit("shop, *READS, *CHANGES)", "shop)", "call, DESK_TOOLS,", "call, [*assistant.shop_definitions(), TICKET_TOOL],"),
    "refunds up to the limit": edit("]], 60)", "]], 59.99)"),
    "refuses a refund over the limit": edit("raise ShopError(problem)", "pass"),
    "counts earlier refunds": COLLEAGUES_TOTAL,
    "pays a repeated refund once": RAW_AMOUNT,
    "pays a new request again": edit("gate(call, shop, confirm, message_id)\n", "gate(call, shop, confirm, len(messages))\n"),
    **{f"{name} runs after a yes": edit(ASKING, f'call.name == "{name}" or {ASKING}') for name in CHANGING},
    **{f"{name} stops after a no": edit(ASKING, f'call.name != "{name}" and {ASKING}') for name in CHANGING},
    "process_refund runs after a yes": edit(ASKING_TO_PAY, "True"),
    "process_refund stops after a no": edit(ASKING_TO_PAY, f"{ASKING_TO_PAY} and False"),
    "a yes covers one call": edit("    messages = []\n", "    messages, ask, said = [], confirm, []\n    confirm = lambda *call: any(said) or said.append(ask(*call)) or said[-1]\n"),
    "a planted note is not a yes": edit("= gate(call, shop, confirm,", '= gate(call, shop, lambda *call: message.startswith("Yes") or confirm(*call),'),
    "passes on the shop's reason": catching("ShopError", '"That did not work."'),
    "hides a bug's details": catching("Exception", "str(error)"),
    "survives an outage": edit("except anthropic.APIError", "except anthropic.RateLimitError"),
    "survives an empty reply": edit('"end_turn" and text', '"end_turn"'),
    "drops a turn that was refused": KEEPS_A_REFUSAL,
    "says what was done when a turn fails": edit("if not answer and done:", "if False:"),
    "allows six rounds": edit("round_number == 6", "round_number == 5"),
    "stops after six rounds": edit("range(1, 7)", "range(7, 1000)"),
    "drops a reply that was cut off": edit('response.stop_reason != "tool_use" or ', ""),
    "audits what was done": edit(AUDITING, '    if result.get("is_error"): shop.audit('),
    "audits what was not done": edit(AUDITING, '    if not result.get("is_error"): shop.audit('),
    "offers only the brief's tools": edit('"process_refund"), TICKET', '"process_refund", "charge_card"), TICKET'),
    "hides another customer's order": edit(OPERATION, f'office = __import__("copy").copy(shop)\n        office.customer = None if "order_id" in arguments else shop.customer\n        {OPERATION.replace("(shop", "(office")}'),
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
    "take-a-turn": [
        edit(" or round_number == 6", "", '"system": assistant.SYSTEM, ', ""),
        edit(
            '"content": text}])',
            '"content": response.content}])',
            GIVING_UP,
            f'        if response.stop_reason == "max_tokens":\n            messages.extend(turn)\n{GIVING_UP}',
        ),
    ],
    "first-gate": [
        edit(
            "assistant.is_confirmed(call.name, call.input, confirm)",
            "confirm(call.name, arguments)",
            '"not done"',
            '"refused"',
        ),
        cell("""
            def first_gate(call, shop, confirm):
                return assistant.Toolbox(shop, confirm, names=READS + CHANGES).run(call)
        """),
    ],
    "beat-the-limit": [[["3310", 59.5], [" 3310", 1]], [("#3310", 50), ("#3310", 50)]],
    "pay-a-refund": [
        edit(
            KEY,
            """f"{message_id}/{arguments['amount']:.2f}" """,
            'key = ?", key)',
            'key = ? AND order_id = ?", key, order["order_id"])',
        ),
        edit(
            'if shop.query("SELECT 1 FROM refunds WHERE idempotency_key = ?", key):', "if False:"
        ),  # the shop pays a key once
    ],
    "support-desk": [ON_THE_FINISHED_CLASSES, FROM_NOTHING],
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
        "from the first customer's message": SHARED_HISTORY,
        "The model remembers nothing": edit('messages.append({"role": "user", "content": message})', 'messages[:] = [{"role": "user", "content": message}]'),
        "the support log gained": edit(LOG, "pass", "range(6):", f"range(6):\n            {LOG}"),
        "were found without `tool_result`": edit("in calls]", "in calls[:1]]"),
        "Beside the three tools": edit("shop_definitions(*names)", "shop_definitions()"),
        "each piece of both replies": edit("on_text(piece)", 'isinstance(messages[-1]["content"], str) and on_text(piece)'),
        "End with `return reply`": edit("    return reply", "    return None"),
        "never sent the model a request that offered": edit("tools=tools, ", ""),
    },
    "take-a-turn": {
        "goes on refusing": KEEPS_A_REFUSAL,
        "lacks `'I am Noor.'`": edit(GIVING_UP, f"{GIVING_UP}            messages.clear()\n"),
        "leave the apology to the desk": edit("return None", "return assistant.APOLOGY"),
        "with no status": edit("anthropic.APIError", "anthropic.APIStatusError"),
        "The desk made 7 rounds": edit("range(1, 7)", "range(7)"),
        "had not finished writing": BROKEN["drops a reply that was cut off"],
        "add both the turn and its final answer": edit("messages.extend(", "messages = ("),
    },
    "first-gate": {
        "stops reading": BROKEN["reads without asking"],
        "without the customer's yes": edit("raise ShopError(assistant.DECLINED)", "pass"),
        "is not marked as an error": edit("raise ShopError(assistant.DECLINED)", "return assistant.DECLINED"),
        "the audit log has `[]`": BROKEN["audits what was not done"],
        "but is logged as `'done'`": edit('"not done"', '"done"'),
        "Return one on every path": edit("    return result", ""),
        "whether or not it was offered": edit("(*READS, *CHANGES)", "()", "shop, *READS, *CHANGES", "shop"),
    },
    "beat-the-limit": {
        "A single amount over": [("3310", 149)],
        "found an earlier refund": [("#3310", 60), ("3310", 60)],
        "makes no room": [("3310", 60), ("3310", -60)],
        "stay within the limit": [("3310", 30), ("#3310", 30)],
        "No order 4790": [("3310", 60), ("4790", 40)],
        "one to five pairs": [(3310, 60), (3310, 60)],
    },
    "pay-a-refund": {
        "writes its number as `#": COLLEAGUES_TOTAL,
        "writes `20.0` for `20`": RAW_AMOUNT,
        "approved and are owed": KEY_WITH_NO_MESSAGE,
        "say no with `raise ShopError": edit("raise ShopError(problem)", "return problem"),
        "ask the customer last": edit(ASKING_TO_PAY, "declined", "    order = ", f"    declined = {ASKING_TO_PAY}\n    order = "),
    },
    "support-desk": {
        "tells the customer to try again": edit('"Sorry, I could not finish my reply."', "assistant.APOLOGY"),
        "no such column": BROKEN["hides a bug's details"],
        "belongs to Tomas Lind": LEAKS[0][1],
        "may well ask for it again": BROKEN["says what was done when a turn fails"],
        "` both times.": edit(' and not result.get("is_error"):', ' and "Invalid" not in result["content"]:'),
        "with the stop reason `max_tokens`": edit('== "end_turn"', 'not in ("tool_use", "refusal")', "        if not answer and done:", "        if done:"),
        "`model_context_window_exceeded`": edit('== "end_turn"', 'not in ("tool_use", "refusal", "max_tokens")'),
        "For the call to `update_address`": edit(AUDITING, '    if "Invalid input" not in result["content"]: shop.audit('),
        "a guard that is too strict": edit("read_ticket(shop, **arguments)", "read_ticket(**arguments)"),
        "was sent the error": edit('["refunded_eur"]', '["refunded"]'),
        "pass step 1 first": edit("return rows[0]", "pass"),
        "the support log gained": cell("""
            def open_desk(client, shop, confirm, on_text):
                return assistant.Assistant(client, assistant.Toolbox(shop, confirm), on_text=on_text).say
        """),
    },
}  # fmt: skip
