"""Checks for lesson 00."""

from copy import deepcopy
from typing import Any

from anthropic.types import TextBlock

from kora_home.api.wire import JSON, text_of
from kora_home.grading import Scene, Trial, brief, exercise, reply, thinking


def spoken(messages: list[JSON]) -> list[tuple[str, str]]:
    """Who said what, however the content is laid out."""
    return [(message["role"], text_of(message["content"])) for message in messages]


@exercise(
    "first-message",
    name="user_message",
    hints=[
        "Look at `question` in your first call: it has the shape that you need.",
        "The role is always the same string. The content is the parameter `words`, with no quotes round it.",
    ],
)
def first_message(answer: Any, trial: Trial) -> None:
    for words in (f"Where is my order {trial.order_id()}?", "Do you sell rugs?"):
        scene = trial.scene(f"A customer writes {brief(words)}.")
        message = scene.run(answer, words)
        scene.expect(
            isinstance(message, dict) and {"role", "content"} <= message.keys(),
            f"`user_message` returned {brief(message)}.",
            "That cannot go into `messages`.",
            'Use `return` to give back one dict, with the keys `"role"` and `"content"`.',
        )
        scene.expect(
            message["role"] == "user",
            f"The role is {brief(message['role'])}.",
            'The API knows your side of a conversation as `"user"`, and the model\'s as `"assistant"`.',
            'Make the role `"user"`.',
        )
        content = message["content"]
        diagnosis = (
            f"The content is {brief(content)}.",
            "The content has to be just what the customer wrote.",
            "Use the parameter `words` as it is, with no quotes or brackets round it.",
        )
        in_blocks = isinstance(content, list | tuple) and all(isinstance(each, dict | TextBlock) for each in content)
        scene.expect(content and (isinstance(content, str) or in_blocks), *diagnosis)
        scene.send(messages=[message])
        scene.expect(spoken(scene.requests[-1]["messages"]) == [("user", words)], *diagnosis)


@exercise(
    "add-up-usage",
    name="total_tokens",
    hints=[
        "Each response has `usage.input_tokens` and `usage.output_tokens`.",
        "Inside the loop, add both to `total` with `+=`.",
    ],
)
def add_up_usage(answer: Any, trial: Trial) -> None:
    for count, situation, fix in [
        (1, "one response", "Add both its `usage.input_tokens` and its `usage.output_tokens` to the total."),
        (3, "three responses", "Add to the total with `+=`, since `=` replaces it, and return it after the loop."),
        (0, "no responses", "Start the total at 0, and return it after the loop."),
    ]:
        lines = [reply("It is on its way." + " Sorry!" * trial.random.randrange(9)) for _ in range(count)]
        scene = trial.scene(f"The list holds {situation}.", *lines)
        questions = [{"role": "user", "content": "Where is my parcel? " * (n + 1)} for n in range(count)]
        responses = [scene.send(messages=[question]) for question in questions]
        read = sum(response.usage.input_tokens for response in responses)
        written = sum(response.usage.output_tokens for response in responses)
        total = scene.run(answer, responses)
        scene.expect(
            total == read + written,
            f"`total_tokens` returned {brief(total)}. The model read {read} tokens and wrote {written}, "
            f"which makes {read + written}.",
            "You pay for both kinds, in every call.",
            fix,
        )


@exercise(
    "keep-the-transcript",
    name="chat",
    hints=[
        "Look at what goes into `messages=`. What does the model get to read?",
        "Then look at the list that is returned. Who is missing from it?",
        "`history + [message]` is a new list with one more message, and leaves `history` as it was. "
        "`history.append(message)` changes it, and returns `None`.",
    ],
)
def keep_the_transcript(answer: Any, trial: Trial) -> None:
    number = trial.order_id()
    earlier = [{"role": "user", "content": f"My order is {number}."}, {"role": "assistant", "content": "Thank you."}]
    situation = "A customer gave an order number, and now asks what it was."
    one_turn(answer, trial.scene(situation, reply(f"It is {number}.")), earlier, "Which number did I give you?")
    one_turn(answer, trial.scene("A new conversation begins.", reply("Hello! How can I help?")), [], "Good morning!")
    small_talk = [{"role": role, "content": f"Message {n}."} for n, role in enumerate(["user", "assistant"] * 15, 3)]
    situation = "The order number was given at the start of a long conversation."
    one_turn(answer, trial.scene(situation, reply(f"It is {number}.")), earlier + small_talk, "What was my number?")
    situation = "The reply's first block is not text, so keep all of `response.content`, or look at each `type`."
    one_turn(answer, trial.scene(situation, reply(thinking(), "You are welcome.")), earlier, "That is all, thanks.")


def one_turn(answer: Any, scene: Scene, earlier: list[JSON], words: str) -> None:
    """One question and its reply, after these messages."""
    history = deepcopy(earlier)
    returned = scene.run(answer, scene.client, history, words)
    scene.expect_requests(1, "One message from the customer needs one reply.", "Call `client.messages.create` once.")
    asked, sent = [*spoken(earlier), ("user", words)], spoken(scene.requests[0]["messages"])
    scene.expect(
        sent == asked,
        f"The model was sent {brief([text for _, text in sent])}. The conversation has {len(asked)} message(s).",
        "It remembers nothing, so it knows only what is in this call, in the order given.",
        "Send every message of `history`, and then the new one, in that order.",
    )
    scene.expect(
        history == earlier,
        "Your code changed the `history` list that it was given.",
        "Running the same cell again would put the same words into the conversation twice.",
        "Make a new list with `+`. Both `append` and `+=` change the old one.",
    )
    scene.expect_type(returned, list, "Return a list of messages: the next call needs the whole conversation.")
    for message in returned:
        scene.expect_type(message, dict, "Each item in the list is a role and a content, like `message` and `reply`.")
    scene.send(messages=[*returned, {"role": "user", "content": "Thank you."}])
    kept = spoken(scene.requests[-1]["messages"])[:-1]
    scene.expect(
        kept == [*asked, ("assistant", text_of(scene.replies[0]["content"]))],
        f"The list that `chat` returned holds {brief(kept)}.",
        "It is all that the model will know of this conversation in the next call.",
        'Return the earlier messages, the customer\'s new one, and then the reply with the role `"assistant"`.',
    )
