"""The open model through the SDK, beside bare llama.cpp on the same weights. Needs `kora model`.

With `llama-server` on the PATH, that is timed too. The bare servers are sent the very bodies that the course sends.
"""

import os
import shutil
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack, redirect_stdout
from io import StringIO
from itertools import count

import httpx2

from benchmarks.servers import running
from kora_home import MODEL, connect
from kora_home.api.open_model import chat, weights
from kora_home.api.open_model.servers import OpenModel
from kora_home.api.wire import JSON
from kora_home.assistant import SYSTEM, shop_definitions

Ask = Callable[[JSON], object]
QUESTIONS = ["Where is order {}?", "What was in order {}?", "Please cancel order {}.", "Has {} been sent yet?"]
READING = 10  # seconds for which a learner reads a replayed answer
_fresh = count(int(time.time()) % 5000 + 1000)


def bare(url: str, key: str = "none") -> Ask:
    """A plain HTTP call to a server, with no streaming."""
    http = httpx2.Client(base_url=url, headers={"authorization": f"Bearer {key}"}, trust_env=False, timeout=600)
    plain = {"stream": False, "stream_options": None, "timings_per_token": False}
    return lambda request: http.post("/v1/chat/completions", json=chat.body(request, 0) | plain).raise_for_status()


def seconds(ask: Ask, tools: list[JSON], system: str, question: str) -> float:
    """The time for one reply to a question that has not been asked before."""
    messages = [{"role": "user", "content": question.format(next(_fresh))}]
    start = time.perf_counter()
    ask({"model": MODEL, "max_tokens": 200, "system": system, "tools": tools, "messages": messages})
    return time.perf_counter() - start


def warmed(ask: Ask, tools: list[JSON]) -> float:
    """The time for a first reply, when a call with the same tools was replayed a little earlier."""
    system = f"{os.urandom(2).hex()}. {SYSTEM}"
    OpenModel().warm({"system": system, "tools": tools})
    time.sleep(READING)
    return seconds(ask, tools, system, QUESTIONS[0])


def main() -> None:
    """Print the median seconds of a first reply, and of later ones, with one tool and with all of the shop's."""
    with redirect_stdout(StringIO()):
        client = connect(mode="open")
    contenders: dict[str, Ask] = {
        "bare llama.cpp": bare(*OpenModel().address()),
        "the course": lambda request: client.messages.create(**request),
    }
    with ExitStack() as stack:
        if shutil.which("llama-server") and (model := weights.chosen()):
            contenders["llama-server"] = bare(stack.enter_context(running("llama-server", model.path)))
        print("| Reply | " + " | ".join(contenders) + " |")
        for tools in (shop_definitions()[:1], shop_definitions()):
            first: dict[str, list[float]] = {name: [] for name in contenders}
            later: dict[str, list[float]] = {name: [] for name in contenders}
            for _ in range(3):
                for name, ask in contenders.items():
                    system = f"{os.urandom(2).hex()}. {SYSTEM}"  # an opening that no cache has seen
                    first[name].append(seconds(ask, tools, system, QUESTIONS[0]))
                    later[name] += [seconds(ask, tools, system, question) for question in QUESTIONS]
            for label, times in (("first", first), ("later", later)):
                medians = [statistics.median(each) for each in times.values()]
                cells = (f"{median:.2f} ({median / medians[0]:.2f}x)" for median in medians)
                print(f"| {label}, {len(tools)} tool(s) | " + " | ".join(cells) + " |", flush=True)
            after = statistics.median(warmed(contenders["the course"], tools) for _ in range(3))
            print(f"| first after {READING} s of reading, {len(tools)} tool(s) | | {after:.2f} | |", flush=True)


if __name__ == "__main__":
    main()
