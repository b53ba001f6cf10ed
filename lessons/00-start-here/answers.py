from tests.answers import cell, edit

RIGHT = {
    "first-message": [
        lambda text: {"content": text, "role": "user"},
        edit('"content": words', '"content": [{"type": "text", "text": words}]'),
    ],
    "add-up-usage": [
        lambda responses: sum(each.usage.input_tokens + each.usage.output_tokens for each in responses),
        cell("""
            def total_tokens(responses):
                counts = [r.to_dict()["usage"] for r in responses]
                return float(sum(c["input_tokens"] for c in counts) + sum(c["output_tokens"] for c in counts))
        """),
    ],
    "keep-the-transcript": [
        edit("response.content", '"".join(block.text for block in response.content if block.type == "text")'),
        cell("""
            def chat(client, history, words):
                messages = list(history)
                messages.append(dict(role="user", content=[dict(type="text", text=words)]))
                response = client.messages.create(model=MODEL, max_tokens=200, system="Be kind.", messages=messages)
                messages.append(dict(role=response.role, content=[block.model_dump() for block in response.content]))
                return messages
        """),
    ],
}

WRONG = {
    "first-message": {
        "The role is `'customer'`": edit('"user"', '"customer"'),
        "The content is `'words'`": edit('"content": words', '"content": "words"'),
        "returned `None`": edit("return ", ""),
        "The content is `{'text'": edit('"content": words', '"content": {"text": words}'),
        "The content is `{'Where": edit('"content": words', '"content": {words}'),
        "no quotes or brackets": edit('"content": words', '"content": [words]'),
        "The content is `Ellipsis`": edit('"content": words', '"content": ...'),
        "The API refused": edit('"content": words', '"content": [{"text": words}]'),
    },
    "add-up-usage": {
        "The list holds one response": edit("response.usage.input_tokens + ", ""),
        "since `=` replaces it": edit("total += ", "total = "),
        "AttributeError": edit("response.usage.input_tokens", "response.input_tokens"),
        "The list holds no responses": edit("return total", "return total or None"),
    },
    "keep-the-transcript": {
        "The model was sent `['Which number": edit("messages=history + [message]", "messages=[message]"),
        "The list that `chat` returned": edit("[message, reply]", "[reply]"),
        "changed the `history`": edit(
            "return history + [message, reply]", "history += [message, reply]; return history"
        ),
        "Return a list of messages": edit("history + [message, reply]", "response"),
        "has 33 message(s)": edit("messages=history +", "messages=history[-2:] +"),
        "first block is not text": edit("response.content", "response.content[0].text"),
        "gave `Message(": edit("[message, reply]", "[message, response]"),
        "Each item in the list": edit("[message, reply]", "[words, reply]"),
        "with the role": edit('"assistant"', '"user"'),
        "notebook's own client": edit("def chat(client,", "def chat(given,"),
    },
}
