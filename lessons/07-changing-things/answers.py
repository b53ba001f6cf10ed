from tests.answers import cell, edit

RIGHT = {
    "tier-decision": [
        lambda name, tiers: {"read": "run", "write": "confirm", "destructive": "confirm", "financial": "confirm"}.get(
            tiers.get(name), "refuse"
        ),
        cell("""
            def tier_decision(tool, table):
                if tool not in table or table[tool] not in ["read", "write", "destructive", "financial"]:
                    return "refuse"
                return "run" if table[tool] == "read" else "confirm"
        """),
    ],
    "guard-a-call": [
        edit(
            "(confirm is None or confirm(call.name, call.input) is not True)",
            "not assistant.is_confirmed(call.name, call.input, confirm)",
        ),
        cell("""
            def run_guarded(call, tiers, functions, confirm):
                block = dict(type="tool_result", tool_use_id=call.id, content="No tier.", is_error=True)
                allowed = tiers.get(call.name) == "read"
                if confirm and tiers.get(call.name) in {"write", "destructive", "financial"}:
                    block["content"] = "Not approved."
                    allowed = confirm(name=call.name, arguments=call.input) == True
                if allowed:
                    block.update(content=json.dumps(functions[call.name](**call.input), indent=1), is_error=False)
                return block
        """),
    ],
    "approve-once": [
        cell("""
            def approve_once(name, arguments):
                left = [(name, dict(arguments))]
                def confirm(*asked):
                    if asked in left:
                        left.clear()
                        return True
                    return False
                return confirm
        """),
        cell("""
            def approve_once(name, arguments):
                seen, used = arguments.copy(), False
                def confirm(n, a):
                    nonlocal used
                    if not used and n == name and a == seen:
                        used = True
                        return True
                    return False
                return confirm
        """),
    ],
    "limit-the-total": [
        lambda amount, earlier, limit: (
            None if 0 < round(amount * 100) <= round(limit * 100) - sum(round(e * 100) for e in earlier) else "No."
        ),
        edit("round(sum(earlier) + amount, 2) > limit", "sum(earlier) + amount - limit > 0.005"),
    ],
    "choose-the-key": [
        lambda refund: str((refund["order_id"], round(refund["amount"] * 100), refund["message_id"])),
        edit("{refund['message_id']}", "{refund['conversation_id']}/{refund['message_id']}"),
    ],
}

WRONG = {
    "tier-decision": {
        "not in `tiers`. `tier_decision` returned `'run'`": edit('return "refuse"', 'return "run"'),
        "tier is `'write'`": edit('"write", ', ""),
        "tier is `'finacial'`": edit('if tier in ("write", "destructive", "financial")', "if tier"),
        "gives `None` for a tool": edit("tiers.get(name)", "tiers[name]"),
        "matches a part of it": edit('tier == "read"', 'tier is not None and tier in ("read")'),
        "should return `'run'`": lambda name, tiers: "refuse",
    },
    "guard-a-call": {
        "declines a write tool. The function ran without approval": edit(
            'decision == "confirm"', 'tiers[call.name] in ("destructive", "financial")'
        ),
        '`"no"` for a financial tool. The function ran': edit(
            "confirm(call.name, call.input) is not True", "not confirm(call.name, call.input)"
        ),
        "`confirm` is `None`. The function ran": edit("confirm is None or", "confirm is not None and"),
        "before you call it": edit("confirm is None or ", ""),
        "misspelt. The function ran": edit('decision == "refuse"', "False"),
        "not a `tool_result` block": edit(
            'error_result(call, "The customer has not approved this, so nothing was done.")', "None"
        ),
        "not marked as an error": edit('error_result(call, "The customer', 'tool_result(call, "The customer'),
        "the `tiers` that you are given": edit("call.name, tiers)", "call.name, assistant.TIERS)"),
        "asked about everything stops reading": edit('decision == "confirm" and ', ""),
        "with two stars": edit("**call.input", "call.input"),
        "turned into text twice": edit(
            "functions[call.name](**call.input)", "json.dumps(functions[call.name](**call.input))"
        ),
        "as it is when the customer declines": edit(
            "may not be used. Tell the customer so.",
            "failed.",
            '"The customer has not approved this, so nothing was done."',
            'f"{call.name} failed."',
        ),
        "before the customer was asked": edit(
            "    decision = ",
            "    value = functions[call.name](**call.input)\n    decision = ",
            "(call, functions[call.name](**call.input))",
            "(call, value)",
        ),
        "{})]`, and should be asked about": edit("confirm(call.name, call.input)", "confirm(call.name, {})"),
    },
    "approve-once": {
        "keep its two parameters": edit("return confirm", "return confirm()"),
        "asks for it again": edit("unused.discard(asked)", "pass"),
        "After a refused call": edit("unused.discard(asked)", "unused.clear()"),
        "keys in another order": edit(", sort_keys=True", ""),
        "asks for a larger amount": edit("[name, arguments]", '[name, arguments["order_id"]]'),
        "another tool": edit("[name, arguments]", "arguments"),
        "asks for just that": lambda name, arguments: lambda name, arguments: False,
        "`nonlocal`": cell("""
            def approve_once(name, arguments):
                seen, used = dict(arguments), False
                def confirm(*asked):
                    if used or asked != (name, seen):
                        return False
                    used = True
                    return True
                return confirm
        """),
        "on every path": lambda name, arguments: lambda *asked: asked == (name, arguments) or None,
        "Keep a copy": cell("""
            def approve_once(name, arguments):
                left = [(name, arguments)]
                def confirm(*asked):
                    return asked in left and bool(left.pop())
                return confirm
        """),
    },
    "limit-the-total": {
        "split in two": edit("sum(earlier) + amount", "amount"),
        "split in three": edit("sum(earlier)", "sum(earlier[-1:])"),
        "exactly the limit": edit("> limit", ">= limit"),
        "to the cent": edit("round(sum(earlier) + amount, 2)", "sum(earlier) + amount"),
        "round both sides": edit(
            "round(sum(earlier) + amount, 2) > limit", "round((sum(earlier) + amount) * 100) > limit * 100"
        ),
        "one cent over": edit("amount, 2)", "amount)"),
        "`int` can lose a cent": lambda amount, earlier, limit: (
            "No." if amount <= 0 or sum(int(each * 100) for each in [amount, *earlier]) > int(limit * 100) else None
        ),
        "the same amount": edit("sum(earlier)", "sum(set(earlier))"),
        "the `limit` that you are given": edit("> limit", "> 100"),
        "a string that gives the reason": lambda amount, earlier, limit: amount + sum(earlier) > limit,
        "negative": edit("not amount > 0", "False"),
        "changed `earlier`": edit("    return None", "    earlier.append(amount)"),
        "well within": lambda amount, earlier, limit: "No.",
        "first refund is over": edit("> limit", "> 1000"),
    },
    "choose-the-key": {
        "word for word": edit("message_id", "call_id"),
        "in other words": edit("{refund['order_id']}", "{refund['order_id']}:{refund['reason']}"),
        "writes `24.0`": edit(":.2f", ""),
        "on another order": edit("{refund['order_id']}", ""),
        "to the cent": edit(":.2f", ":.0f"),
        "Days later": edit("{refund['message_id']}", ""),
        "In the same chat": edit("message_id", "conversation_id"),
        "not a string": lambda refund: None,
    },
}
