"""next_tokens(): how a real model continues a text, with the probabilities behind each token."""

import math
from dataclasses import dataclass

import anthropic

from kora_home.api.settings import MODEL
from kora_home.api.wire import JSON
from kora_home.api.wire.exchange import NEXT_TOKENS
from kora_home.content import CourseError
from kora_home.views.page import note, present, render

_STEPS, _CANDIDATES = 4, 5
_LEGEND = "✓ marks the token taken, here always the likeliest. ␣ is a space and ↵ is a new line."
_NONE = "No next-token probabilities for this prompt"
_ELSEWHERE = (
    "The cassette holds them only for the lesson's own prompts, word for word, on the lesson's `client`. "
    "A prompt of your own needs a real model: run `kora model` in a terminal, and then the lesson's first cell again."
)


@dataclass
class Candidate:
    """A token that could come next."""

    token: str
    probability: float
    taken: bool

    @property
    def label(self) -> str:
        """The token with its white space made visible. The token that ends a text has no letters."""
        return self.token.replace(" ", "␣").replace("\n", "↵") or "(end)"

    @property
    def percentage(self) -> str:
        """The probability, never rounded to impossible or to certain."""
        return {"0%": "<1%", "100%": ">99%"}.get(rounded := f"{self.probability:.0%}", rounded)


def next_tokens(client: anthropic.Anthropic, prompt: str) -> None:
    """Draw the next few tokens of a text, each with the likeliest candidates for its place."""
    if not isinstance(prompt, str) or not prompt:
        raise CourseError('next_tokens() continues some text, as in next_tokens(client, "Thank you for").')
    try:
        reply = _fetch(client, prompt)
    except anthropic.APIStatusError:
        return note(_NONE, "There are no probabilities for this prompt.", _ELSEWHERE, colour="amber")
    if not isinstance(reply, dict) or not reply.get("logprobs"):
        return note(_NONE, "The model reported none.", _ELSEWHERE, colour="amber")
    steps = [_candidates(step) for step in reply["logprobs"]]
    source = f"Real probabilities from {reply['model']} (not Claude). {_LEGEND}"
    lines = [f"{prompt}[{reply['response']}]"]
    for number, step in enumerate(steps, 1):
        listed = (f"{each.label} {each.percentage}{' ✓' if each.taken else ''}" for each in step)
        lines.append(f"Token {number}: {' | '.join(listed)}")
    html = render("next_token.html", prompt=prompt, written=reply["response"], steps=steps, source=source)
    present("\n".join([*lines, source]), html)


def _fetch(client: anthropic.Anthropic, prompt: str) -> object:
    # Ollama penalises repeated tokens by default, and would then pass over the likeliest one.
    options = {"num_predict": _STEPS, "temperature": 0, "repeat_penalty": 1}
    body = {"model": MODEL, "prompt": prompt, "raw": True, "stream": False, "options": options}
    return client.post(NEXT_TOKENS, body={**body, "logprobs": True, "top_logprobs": _CANDIDATES}, cast_to=object)


def _candidates(step: JSON) -> list[Candidate]:
    return [
        Candidate(each["token"], math.exp(each["logprob"]), each["token"] == step["token"])
        for each in step["top_logprobs"]
    ]
