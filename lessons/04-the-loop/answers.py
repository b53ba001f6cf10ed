from tests.answers import cell, edit

# A loop as a learner might write it, with no helpers. Most answers to full-loop are this with one change.
LOOP = """
def answer(client, question, tools, functions, max_rounds=5):
    messages = [{"role": "user", "content": question}]
    for _ in range(max_rounds):
        response = client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=messages)
        calls = [b for b in response.content if b.type == "tool_use"]
        if response.stop_reason != "tool_use":
            return " ".join(b.text for b in response.content if b.type == "text")
        messages.append({"role": "assistant", "content": response.content})
        results = []
        for call in calls:
            value = functions[call.name](**call.input)
            results.append({"type": "tool_result", "tool_use_id": call.id, "content": json.dumps(value)})
        messages.append({"role": "user", "content": results})
    raise RuntimeError("Too many rounds.")
"""
START = '    messages = [{"role": "user", "content": question}]\n'
TEXT = '" ".join(b.text for b in response.content if b.type == "text")'
STOP = 'response.stop_reason != "tool_use"'
ADD_REPLY = '        messages.append({"role": "assistant", "content": response.content})\n'
ADD_RESULTS = '        messages.append({"role": "user", "content": results})\n'
RAISE = 'raise RuntimeError("Too many rounds.")'


def loop(*changes):
    return cell(edit(*changes).text(LOOP))


RIGHT = {
    "every-call": [
        lambda response: tuple(block for block in response.content if hasattr(block, "input")),
        cell("""
            def tool_calls(response):
                calls = []
                for block in response.content:
                    if block.type == "tool_use":
                        calls.append(block)
                return calls
        """),
    ],
    "all-results": [
        edit("for call in calls", "for call in reversed(calls)"),
        cell("""
            def results_message(calls, functions):
                return dict(role="user", content=[tool_result(c, functions[c.name](**c.input)) for c in calls])
        """),
    ],
    "all-the-text": [
        edit('"\\n"', '""'),
        edit('"\\n"', '"<br>"'),
        edit('"\\n"', '" [the reply goes on] "'),
        lambda response: "".join(getattr(block, "text", "") + "\n\n" for block in response.content),
    ],
    "full-loop": [
        loop(),
        # Any max_tokens
        *[loop("1024", limit) for limit in ("1", "16", "100", "16000")],
        # Any separator
        loop('" ".join', '"\\n\\n-------- next part --------\\n\\n".join'),
        loop('" ".join(b.text', '"".join(b.text + "\\n" + "=" * 40'),
        # Any form of the messages that the API accepts
        loop(ADD_RESULTS, '        messages += [{"role": "user", "content": [r]} for r in results]\n'),
        loop(ADD_RESULTS, ADD_RESULTS + '        messages.append({"role": "user", "content": "Go on."})\n'),
        loop(ADD_REPLY, '        messages += [{"role": "assistant", "content": [b]} for b in response.content]\n'),
        loop(
            "messages = [",
            'messages = [dict(role="user", content="Be kind."), dict(role="assistant", content="Yes."), ',
        ),
        loop('"content": question', '"content": f"<question>{question}</question>"'),
        loop("json.dumps(value)", '[{"type": "text", "text": json.dumps(value)}]'),
        # Any way of offering the tools that leaves the model free
        loop("tools=tools", 'tools=[{**t, "cache_control": {"type": "ephemeral"}} for t in reversed(tools)]'),
        loop("tools=tools", "tools=tools, tool_choice=ONE_AT_A_TIME"),
        loop("tools=tools", 'tools=tools, tool_choice={"type": "auto" if _ else "any"}'),
        loop("tools=tools", 'tools=tools, tool_choice={"type": "none" if _ == max_rounds - 1 else "auto"}'),
        loop("client.messages", "client.beta.messages"),
        # Other styles
        loop("in calls:", "in reversed(calls):", "json.dumps(value)", "json.dumps(value, indent=2)"),
        loop("max_tokens=1024", 'max_tokens=500, system="Be kind.", tool_choice={"type": "auto"}'),
        loop('"content": response.content', '"content": [b.model_dump() for b in response.content]'),
        loop('"content": results', '"content": [*results, {"type": "text", "text": "Go on."}]'),
        loop(ADD_REPLY, "", "        calls = ", ADD_REPLY + "        calls = "),
        loop("def answer", "class TooLong(RuntimeError): pass\ndef answer", "raise RuntimeError", "raise TooLong"),
        loop("in calls:", "in calls:\n            print(call.name)", '" ".join', '"\\n---\\n".join'),
        cell("""
            def answer(client, question, tools, functions, max_rounds=5, history=None):
                history = history or [dict(role="user", content=[dict(type="text", text=question)])]
                if max_rounds == 0:
                    raise RuntimeError
                last = client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=history)
                if last.stop_reason != "tool_use":
                    return assistant.reply_text(last)
                results = [assistant.tool_result(c, functions[c.name](**c.input)) for c in assistant.tool_calls(last)]
                more = [dict(role="assistant", content=last.content), dict(role="user", content=results)]
                return answer(client, question, tools, functions, max_rounds - 1, history + more)
        """),
        cell("""
            def answer(client, question, tools, functions, max_rounds=5):
                def ask():
                    with client.messages.stream(model=MODEL, max_tokens=1024, tools=tools, messages=said) as stream:
                        return stream.get_final_message()
                said = [{"role": "user", "content": question}]
                last, used = ask(), 1
                while last.stop_reason == "tool_use":
                    if used >= max_rounds:
                        raise RuntimeError("Stuck.")
                    results = [assistant.tool_result(c, functions[c.name](**c.input)) for c in assistant.tool_calls(last)]
                    said += [{"role": "assistant", "content": last.content}, {"role": "user", "content": results}]
                    last, used = ask(), used + 1
                return assistant.reply_text(last)
        """),
    ],
}

WRONG = {
    "every-call": {
        "3 call(s), and your list has 1": edit('"tool_use"]', '"tool_use"][:1]'),
        "1 call(s), and your list has 2": lambda response: response.content,
        "3 call(s), and your list has 4": edit('== "tool_use"', '!= "text"'),
        "which is not a `list`": edit('"tool_use"]', '"tool_use"] or None'),
        "Keep the whole blocks": edit("[block for", "[block.name for"),
    },
    "all-results": {
        "answered only the last": edit(
            "results.append(", "results = list(", "call.input)))", "call.input)) for _ in 'x')"
        ),
        "answered only the first": edit("in calls:", "in calls[:1]:"),
        "What should run is just": edit("functions[call.name]", "functions[calls[0].name]"),
        "Return one message": edit('{"role": "user", "content": results}', "results"),
        "which is not its JSON": edit("json.dumps(value, ensure_ascii=False)", "str(value)"),
        "by position": edit("**call.input", "call.input"),
        "turned into text twice": edit("function(**call.input)", "json.dumps(function(**call.input))"),
        "Use the `functions` argument": edit("functions[call.name]", "fresh_functions()[call.name]"),
    },
    "all-the-text": {
        "only the first": lambda response: response.content[0].text,
        "only the last": lambda response: response.content[-1].text,
        "'ThinkingBlock' object has no attribute 'text'": edit(' if block.type == "text"', ""),
        "Only text blocks have it": edit('== "text"', '!= "thinking"'),
        "which is not a `str`": edit('"text")', '"text") or None'),
        'Your code returned `"[TextBlock': lambda response: str(response.content),
        "returned `\"['Parcel": lambda response: str(
            [block.text for block in response.content if block.type == "text"]
        ),
        "returned `'Is there anything else?": edit("in response.content", "in reversed(response.content)"),
        "returned `'Sorry.'`, and the reply's text is just": edit('"text")', '"text") or "Sorry."'),
    },
    "full-loop": {
        # Parallel calls
        "answered only the last": loop("in calls:", "in calls[-1:]:"),
        "answered only 2": loop("in calls:", "in {c.name: c for c in calls}.values():"),
        "answered only the first": cell("""
            def answer(client, question, tools, functions, max_rounds=5):
                messages = [{"role": "user", "content": question}]
                response = client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=messages)
                while response.stop_reason == "tool_use":
                    said = response.content
                    for call in assistant.tool_calls(response):
                        messages.append({"role": "assistant", "content": [b for b in said if b.type != "tool_use" or b is call]})
                        messages.append({"role": "user", "content": [assistant.tool_result(call, functions[call.name](**call.input))]})
                        response = client.messages.create(model=MODEL, max_tokens=1024, tools=tools, messages=messages)
                return assistant.reply_text(response)
        """),
        "Only part of the model's reply": loop('"content": response.content', '"content": calls'),
        "turned one reply into 3 replies": loop(
            ADD_REPLY,
            "",
            ADD_RESULTS,
            "        for r in results:\n    " + ADD_REPLY + "    " + ADD_RESULTS.replace("results", "[r]"),
        ),
        "Put the tool_result blocks first": loop(
            "results = []", 'results = [{"type": "text", "text": "Here you are."}]'
        ),
        # The conversation
        "needs its thinking block again": loop(
            '"content": response.content', '"content": [b for b in response.content if b.type != "thinking"]'
        ),
        "Append the role and the content": loop(ADD_REPLY, "        messages.append(response)\n"),
        "lost the results of an earlier round": loop(ADD_REPLY, "    " + START + ADD_REPLY),
        "Call 2 did not hold the customer's question": loop(ADD_REPLY, "        messages = []\n" + ADD_REPLY),
        "Call 2 carried no `tool_result`": loop('"content": results', '"content": json.dumps(value)'),
        "unexpected `tool_use_id`": loop(ADD_REPLY, ""),
        'Unexpected role "tool"': loop('"user", "content": results', '"tool", "content": results'),
        "Call 2 did not offer the tools": loop("tools=tools", "tools=tools if len(messages) == 1 else []"),
        "forces the model": loop("tools=tools", 'tools=tools, tool_choice={"type": "any"}'),
        "forbids the model": loop("tools=tools", 'tools=tools, tool_choice={"type": "none"}'),
        "Use the `functions` argument": loop("functions[call.name]", "fresh_functions()[call.name]"),
        "Call 1 did not hold the customer's question": loop('"content": question', '"content": cancel'),
        "notebook's own client": loop("def answer(client,", "def answer(given,"),
        "unexpected keyword argument 'temperature'": loop("tools=tools", "tools=tools, temperature=0"),
        # State that outlives a question
        "still held an earlier question": loop(
            "max_rounds=5",
            "max_rounds=5, messages=[]",
            START,
            '    messages.append({"role": "user", "content": question})\n',
        ),
        "after 2 API call(s), with rounds still left": loop(
            "def answer", "budget = iter(range(5))\ndef answer", "range(max_rounds)", "budget"
        ),
        # Results
        "which is not its JSON": loop("json.dumps", "str"),
        "Found an object": loop("json.dumps(value)", "value"),
        "turned into text twice": loop("json.dumps(value)", "json.dumps(json.dumps(value))"),
        "the JSON of something else": loop("json.dumps(value)", "json.dumps(call.input)"),
        "by position": loop("**call.input", "call.input"),
        "ran 2 time(s)": loop("json.dumps(value)", "json.dumps(functions[call.name](**call.input))"),
        # The text
        "only the first of the reply's 3": loop(TEXT, "response.content[0].text"),
        "only the last of the reply's 3": loop(TEXT, "response.content[-1].text"),
        "'ThinkingBlock' object has no attribute 'text'": loop(' if b.type == "text"', ""),
        "there is no first one": loop(TEXT, TEXT + " or response.content[0].text"),
        "which is not a `str`": loop(TEXT, "response"),
        "remarks from earlier rounds": loop(
            START,
            START + "    said = []\n",
            "        calls = ",
            "        said += response.content\n        calls = ",
            "b.text for b in response.content",
            "b.text for b in said",
        ),
        # Stop reasons
        "from a reply that stopped with `max_tokens`": loop(STOP, "not calls", "1024", "16"),
        "from a reply that stopped with `refusal`": loop(STOP, 'not calls or response.stop_reason == "max_tokens"'),
        "stopped with `pause_turn`, and your code called the API again": loop(
            STOP, 'response.stop_reason not in ("tool_use", "pause_turn")'
        ),
        "stopped with `end_turn`, and your code called the API again": loop(STOP, STOP + " and response.content"),
        "still asking for a tool": loop(STOP, STOP + " or len(messages) > 1"),
        # The limit
        "30 times and was still going": loop("for _ in range(max_rounds)", "while True"),
        "made 4 API call(s), where it should make 3": loop("range(max_rounds)", "range(max_rounds + 1)"),
        "made 2 API call(s), where it should make 3": loop("range(max_rounds)", "range(1, max_rounds)"),
        "made 5 API call(s), where it should make 3": loop("range(max_rounds)", "range(5)"),
        "Write `max_rounds=5`": loop("max_rounds=5", "max_rounds=10"),
        "after 5 API call(s), with rounds still left": loop("range(max_rounds)", "range(min(max_rounds, 5))"),
        "though the last reply asked for no tool": loop(
            "        calls = ",
            f"        if _ == max_rounds - 1 and max_rounds != 5:\n            {RAISE}\n        calls = ",
        ),
        "Your code returned `'Sorry.'`": loop(RAISE, 'return "Sorry."'),
        "Your code raised `ValueError": loop("RuntimeError", "ValueError"),
    },
}
