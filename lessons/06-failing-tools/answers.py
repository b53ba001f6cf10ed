from tests.answers import cell, edit

RIGHT = {
    "who-can-mend-it": [
        edit("range(3)", "range(2)", "RuntimeError", "ConnectionError"),
        edit("status != 503", "status in (200, 401, 404, 409, 429)"),
        edit("raise RuntimeError(f", "logging.error(text)\n    raise ShopError('Tracking is down.') or (f"),
        cell("""
            def find_van(order_id, ask_courier, tries=3):
                status, text = ask_courier(order_id)
                advice = {404: "is unknown. Check the number.", 409: "is still with us. Give the due date."}
                if status in advice:
                    raise ShopError(f"Order {order_id} {advice[status]}")
                if status == 503 and tries > 1:
                    return find_van(order_id, ask_courier, tries - 1)
                if status != 200:
                    raise ValueError(status, text)
                return text
        """),
    ],
    "input-problem": [
        cell("""
            def input_problem(arguments, schema):
                text = ""
                for fault in jsonschema.Draft202012Validator(schema).iter_errors(arguments):
                    text += f"{list(fault.path)} {fault.message}. "
                return text or None
        """),
        cell("""
            def input_problem(given, rules):
                faults = [(e.json_path, e.message) for e in jsonschema.Draft7Validator(rules).iter_errors(given)]
                if faults:
                    return f"Please fix {faults}"
        """),
    ],
    "run-tool": [
        edit(
            'logging.getLogger(__name__).exception("The tool %s failed on %r", call.name, call.input)',
            "logging.error(error)",
            "except Exception:",
            "except Exception as error:",
        ),
        cell("""
            import json
            def run_tool(call, tools, functions):
                block = dict(type="tool_result", tool_use_id=call.id, is_error=True)
                offered = [tool for tool in tools if tool["name"] == call.name]
                if not offered or call.name not in functions:
                    return dict(block, content=f"Choose from {[tool['name'] for tool in tools]}")
                try:
                    jsonschema.validate(call.input, offered[0]["input_schema"])
                    return dict(block, content=json.dumps(functions[call.name](**call.input), default=str), is_error=False)
                except jsonschema.ValidationError as fault:
                    return dict(block, content=f"{fault.json_path}: {fault.message}")
                except ShopError as refusal:
                    return dict(block, content=[dict(type="text", text=f"Sorry. {refusal}")])
                except Exception:
                    logging.exception("Oops")
                    return dict(block, content="Not now.")
        """),
    ],
    "rate-problem": [
        lambda name, used, limits: None if used.count(name) < limits.get(name, float("inf")) else f"Stop using {name}",
        edit("used.count(name) >=", "sum(each == name for each in used) + 1 >"),
    ],
    "failing-tools": [
        edit("list(shares", "(shares"),
        cell("""
            def failing_tools(log, threshold):
                outcomes = {}
                for row in log.to_dict("records"):
                    outcomes.setdefault(row["tool"], []).append(row["is_error"])
                shares = {name: sum(each) / len(each) for name, each in outcomes.items()}
                return sorted((name for name in shares if shares[name] > threshold), key=shares.get, reverse=True)
        """),
    ],
}

WRONG = {
    "who-can-mend-it": {
        "answers 429": edit("status != 503", "status not in (429, 503)"),
        "answers 404": edit("status != 503", "status == 200"),
        "a second try would have worked": edit("range(3)", "range(1)"),
        "more than three": edit("range(3)", "range(9)"),
        "holds the courier's key": edit("The courier has no order {order_id}.", "{text}."),
        "does not name the order": edit("has no order {order_id}", "has no such order"),
        "raised `RuntimeError`, so the model gets only an apology": edit("status == 409", "status == 410"),
        "nothing reaches your log": edit("RuntimeError(f", "ShopError('Tracking is down.') or (f"),
        "leaves out the courier's text": edit(": {text}", ""),
        "returned `None`": edit("raise RuntimeError", "print"),
        "the same words": edit("status == 404", "status in (404, 409)"),
        "a status that the log does not show": edit("status == 200", "status not in (401, 404, 409, 429, 503)"),
    },
    "input-problem": {
        "leaves out the fault": edit("join(faults)", "join(faults[:1])"),
        "does not name `['product_code']`": edit("{'.'.join(map(str, error.path)) or 'input'}: ", ""),
        "That input fits the schema": edit("if faults:", "if errors:"),
        "does not fit the schema": edit("if faults:", "if len(faults) > 1:"),
        "Given `({},": edit("if faults:", "if faults and arguments:"),
        "two fields are missing": cell("""
            def input_problem(arguments, schema):
                faults = jsonschema.Draft202012Validator(schema).iter_errors(arguments)
                by_field = {tuple(fault.path): fault.message for fault in faults}
                return str(by_field) if by_field else None
        """),
        "has an empty `path`": edit("'.'.join(map(str, error.path)) or 'input'", "error.path[0]"),
        "`iter_errors` gives them all": cell("""
            def input_problem(arguments, schema):
                return jsonschema.validate(arguments, schema)
        """),
    },
    "run-tool": {
        "leaks the exception's text": edit("except ShopError as", "except Exception as"),
        "raises `KeyError`": edit("except ShopError as", "except (ShopError, KeyError) as"),
        "not logged": edit("logging.getLogger(__name__).exception(", "print("),
        "without the exception's text": edit(".exception(", ".error("),
        "by position": edit("(**call.input)", "(call.input)"),
        "Your log ends": edit("(**call.input)", "(**call.arguments)"),
        "the exception itself": edit("str(error) or", "error or"),
        "not those in `functions`": edit("join(schemas)", "join(functions)"),
        "JSON cannot hold": edit(
            "return tool_result(call, functions[call.name](**call.input))",
            "value = functions[call.name](**call.input)",
            'on our side. {advice}")',
            'on our side. {advice}")\n    return tool_result(call, value)',
        ),
        "not marked as an error": edit("error_result(call, str(error)", "tool_result(call, str(error)"),
        "Catch `ShopError` before": edit("str(error) or ", ""),
        "not offered": edit("call.name not in schemas or ", ""),
        "Check the name against both": edit(
            "    if call.name not in schemas",
            "    call.name in functions and schemas[call.name]\n    if call.name not in schemas",
        ),
        "has no function": edit(" or call.name not in functions", ""),
        "The function ran.": edit("input_problem(call.input, schemas[call.name])", "None"),
        "no fault gets past": edit("except Exception:", "except ConnectionError:"),
        "Nothing was wrong": edit("if call.name not in schemas", "if call.name in schemas"),
    },
    "rate-problem": {
        "had all its calls": edit(">=", ">"),
        "other tools have been busy": edit("used.count(name)", "len(used)"),
        "test `name in limits` first": edit("name in limits and ", ""),
        "a longer name": edit("used.count(name)", "str(used).count(name)"),
        "limit is 0": edit("name in limits and", "limits.get(name) and"),
        "past its limit": edit(">=", "=="),
        "which tool to stop": edit('f"{name} has', 'f"It has'),
        "`used` was changed": edit("return None", "used.append(name)"),
        "first call": lambda name, used, limits: f"No more {name}.",
    },
    "failing-tools": {
        "The threshold is 0.3": edit(".mean()", ".sum()"),
        "The threshold is 0.25": edit("> threshold", ">= threshold"),
        "The threshold is 0.124": edit(".mean()", ".mean().round(2)"),
        "The worst is not first": edit("ascending=False", ""),
        "not a list of names": edit(".index", ""),
    },
}
