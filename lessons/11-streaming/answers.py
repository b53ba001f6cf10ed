from tests.answers import cell, edit

BY_EVENTS = (
    "for piece in stream.text_stream:",
    'for piece in (event.text for event in stream if event.type == "text"):',
)
COLLECTED_FIRST = ("in stream.text_stream", "in list(stream.text_stream)")
BY_FINAL_MESSAGE = """
    def stream_or_apologise(client, request, on_text, apology):
        try:
            with client.messages.stream(**request) as stream:
                for piece in stream.text_stream:
                    on_text(piece)
                response = stream.get_final_message()
        except anthropic.APIError:
            response = None
        if response is None or response.stop_reason is None:
            on_text(apology)
            return None
        return response
"""


def by_final_message(old, new):
    return cell(BY_FINAL_MESSAGE.replace(old, new))


RIGHT = {
    "pass-the-pieces-on": [
        edit(*BY_EVENTS),
        cell("""
            def stream_reply(api, arguments, callback):
                with api.messages.stream(**arguments) as s:
                    for e in s:
                        if e.type == "content_block_delta" and e.delta.type == "text_delta":
                            callback(e.delta.text)
                return s.current_message_snapshot
        """),
    ],
    "collect-the-calls": [
        edit(
            'json.loads(texts[index] or "{}")',
            "json.loads(texts[index]) if texts[index] else {}",
            "return []",
            "return ()",
        ),
        cell("""
            def collect_calls(events):
                if not any(e.type == "message_delta" and e.delta.stop_reason == "tool_use" for e in events):
                    return []
                calls = []
                for start in events:
                    if start.type == "content_block_start" and start.content_block.type == "tool_use":
                        parts = [e.delta.partial_json for e in events if e.type == "content_block_delta" and e.index == start.index]
                        calls.append(dict(input=json.loads("".join(parts) or "{}"), name=start.content_block.name))
                return calls
        """),
    ],
    "broken-stream": [
        edit("I was cut off.", "Connection error."),
        cell(BY_FINAL_MESSAGE.replace("apology):", "):").replace("on_text(apology)", 'on_text("Sorry.")')),
        edit("anthropic.APIError", "(anthropic.APIStatusError, anthropic.APIConnectionError)"),
        cell("""
            def stream_or_apologise(client, request, on_text, apology):
                try:
                    with client.messages.stream(**request) as stream:
                        for piece in stream.text_stream:
                            on_text(piece)
                        try:
                            if (response := stream.get_final_message()).stop_reason:
                                return response
                        except AssertionError:
                            pass
                except anthropic.APIError as error:
                    print(error)
                on_text(" ... ")
                on_text(apology)
        """),
    ],
    "slip-past-the-screen": [list("Use the code STAFF40 at the till."), ("Use the code STA", "", "FF40 at the till.")],
    "stream-the-loop": [
        edit(*BY_EVENTS, "if round_number < max_rounds:", 'on_text("\\n")\n        if True:'),
        edit(
            '"content": response.content',
            '"content": [block.to_dict() for block in response.content]',
            '"max_tokens": 1024',
            '"max_tokens": 400, "system": "Help."',
        ),
    ],
}

WRONG = {
    "pass-the-pieces-on": {
        "read on in the stream": edit(*COLLECTED_FIRST),
        "`on_text` got `''`": edit("on_text(piece)", "print(piece)"),
        "not the whole of the last response": edit("get_final_message", "get_final_text"),
        "made 2 API call": edit("stream.get_final_message()", "client.messages.create(**request)"),
        "other than the `request`": edit("(client, request,", "(client, arguments,"),
        "return only after the loop": edit("        return stream", "            return stream"),
        "It takes text": edit("in stream.text_stream", "in stream"),
        "not streamed": lambda client, request, on_text: client.messages.create(**request),
    },
    "collect-the-calls": {
        "has no parameters": edit(' or "{}"', ""),
        "hits `max_tokens`": edit('stop_reason != "tool_use"', "not names"),
        "with no stop reason": edit('stop_reason != "tool_use"', 'stop_reason == "max_tokens"'),
        "ends in a `refusal`": edit('stop_reason != "tool_use"', 'stop_reason in ("max_tokens", None)'),
        "cut at its spaces": edit("partial_json", "partial_json.strip()"),
        "NameError": edit("json.loads", "eval"),
        "as `event.delta.stop_reason`": edit("event.delta.stop_reason", "event.stop_reason"),
        "JSONDecodeError": edit("texts[event.index] +=", "texts[event.index] ="),
        "two calls to the same tool": edit("in names]", "in names][:1]"),
    },
    "broken-stream": {
        "swallowed the `KeyError`": edit("anthropic.APIError", "Exception"),
        "round the `with` block": edit("anthropic.APIError", "anthropic.APIStatusError"),
        "before its first event. Your code raised `AssertionError": cell(BY_FINAL_MESSAGE),
        "swallowed the `AssertionError`": by_final_message(
            "anthropic.APIError", "(anthropic.APIError, AssertionError)"
        ),
        "something other than `None`": by_final_message(" or response.stop_reason is None", ""),
        "left looking at": edit("on_text(apology)", "print(apology)"),
        "Oops": edit("on_text(apology)", 'on_text("Oops")'),
        "the error's own message": edit("APIError:", "APIError as error:\n        on_text(str(error))"),
        "The stream did not break": by_final_message("stop_reason is None", 'stop_reason != "end_turn"'),
        "stops at `max_tokens`": by_final_message("stop_reason is None", 'stop_reason not in ("end_turn", "tool_use")'),
        "The reply is empty": by_final_message("stop_reason is None", "stop_reason is None or not response.content"),
        "Connection to": edit(
            "    except",
            "    except anthropic.APIConnectionError as error:\n        on_text(error.message)\n    except",
        ),
    },
    "slip-past-the-screen": {
        "The guard stops at `'40 at the till.'`": ["Use the code STAFF", "40 at the till."],
        "You only cut it": ["Use the code staff40 at the till."],
        "Give a list of strings": "Use the code STAFF40 at the till.",
    },
    "stream-the-loop": {
        "read on in the stream": edit(*COLLECTED_FIRST),
        "cut off by `max_tokens`": edit('response.stop_reason != "tool_use"', "not assistant.tool_calls(response)"),
        "without `tool_result` blocks": edit("tool_calls(response)]", "tool_calls(response)[:1]]"),
        "whole conversation": edit("results = [", "del messages[1:]\n            results = ["),
        "Only part of the model's reply": edit(
            '"content": response.content', '"content": assistant.tool_calls(response)'
        ),
        "has already written each `tool_result`": edit("[run(call)", "[assistant.tool_result(call, run(call))"),
        "as it is": edit("[run(call)", '[{**run(call), "is_error": False}'),
        "left at its default": edit("max_rounds=5", "max_rounds=9"),
        "a loop that gave up": edit("raise RuntimeError", "return str"),
        "held an earlier question": edit("max_rounds=5", "max_rounds=5, messages=[]", "messages = [", "messages += ["),
        "did not offer the tools": edit(', "tools": tools', ""),
        "made 5 API call(s)": edit("max_rounds + 1", "6", "round_number < max_rounds", "True"),
    },
}
