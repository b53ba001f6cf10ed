"""Shops, transcripts, widgets and commands, at their usual size and at ten times that or more."""

import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import partial
from itertools import count, cycle
from pathlib import Path
from typing import Any

import vcr
from anthropic import Anthropic

from benchmarks.replay import with_tools
from benchmarks.timing import medians
from kora_home import Shop, connect, serve
from kora_home.api.cassettes.cassette import Cassette
from kora_home.api.wire import JSON
from kora_home.assistant import Assistant, Toolbox, shop_definitions, tool
from kora_home.course import bills
from kora_home.course.takeaway import reference_desk
from kora_home.views import transcript
from kora_home.views.approval import Approval
from kora_home.views.conversation import ChatPane
from kora_home.views.cost_widget import CostWidget
from kora_home.views.description_lab import DescriptionLab
from kora_home.views.stepper import Stepper

Case = tuple[str, Callable[[], object]]
RUNS = 9


def moving(control: Any, values: Iterable[object]) -> Callable[[], None]:
    upcoming = cycle(values)
    return lambda: setattr(control, "value", next(upcoming))


def drawn(messages: list[Any]) -> tuple[str, str]:
    cards = transcript.cards(messages)
    return transcript.as_text(cards), transcript.as_html(cards)


def in_python(long_session: Path) -> Iterator[Case]:
    seeds = count(1)
    for orders in (40_000, 400_000):
        yield f"Shop({orders:,})", lambda orders=orders: Shop(orders, next(seeds))  # type: ignore[misc]
    for turns in (20, 200, 2000):
        yield f"transcript, {turns:,} turns", partial(drawn, (with_tools(1)["messages"][1:3] * turns)[:turns])
    widget = CostWidget()
    yield "cost widget, orders near 4", moving(widget.orders, bills.SIZES[:2])
    yield "cost widget, orders near 1,000,000", moving(widget.orders, bills.SIZES[-2:])
    yield "cost widget, model", moving(widget.model, widget.model.options[::-1])
    yield "cost widget, new turns", moving(widget.turns, range(1, 11))
    for session in ("03-two-calls", long_session):
        stepper = Stepper(Cassette(session).exchanges)
        yield f"replay widget, {len(stepper.steps)} calls", moving(stepper.slider, [len(stepper.steps), 1])
    for size in (7, 70):
        wanted = {f"Where is my order {1000 + number}?": "called" for number in range(size)}
        lab = DescriptionLab(connect(), "offline", shop_definitions("get_order_status")[0], wanted)
        yield f"description lab, {size} messages", moving(lab.purpose, (f"Find order {n}." for n in range(RUNS)))
    waiting = [Assistant(connect(), Toolbox(Shop(4).login("Priya")), pause=True) for _ in range(RUNS)]
    for assistant in waiting:
        assistant.say("Please cancel order 5127.")
    approvals = [Approval(assistant) for assistant in waiting]
    yield "approve", lambda: approvals.pop().children[-1].approve.click()
    for earlier in (0, 100):
        chat = ChatPane(reference_desk(), connect(), Shop(4), lambda: None, "Amara")
        for _ in range(earlier):
            chat.say("Where is order 4821?")
        yield f"chat, a whole reply after {earlier} messages", partial(chat.say, "Where is order 4790?")


@tool(tier="financial", per="invoice")
def credit(invoice: str, amount: float) -> JSON:
    """Credit an invoice."""
    return {"invoice": invoice, "amount": amount}


def through_the_gate(long_session: Path) -> Iterator[Case]:
    for earlier in (100, 1000):
        store, invoices = long_session.with_name(f"{earlier}.db"), map(str, count())
        toolbox = Toolbox([credit], lambda *_: True, user="maya", store=store)
        pay = partial(lambda box, each: box.call("credit", {"invoice": next(each), "amount": 5}), toolbox, invoices)
        for _ in range(earlier):
            pay()
        yield f"a payment, after {earlier:,} in the store", pay
    for turns in (20, 200):
        assistant = Assistant(connect(replies=["Hello."] * turns), toolbox)
        for _ in range(turns):
            assistant.say("Hello.")
        again = partial(lambda one: Assistant.load(one.save(), one.client, one.toolbox), assistant)
        yield f"save and load, {turns} turns", again


def commands(long_session: Path) -> Iterator[Case]:
    home, fresh = str(long_session.with_name("workspace")), count()

    def kora(*words: str) -> None:
        subprocess.run([sys.executable, "-m", "kora_home", *words], check=True, capture_output=True)

    yield "kora --help", partial(kora, "--help")
    yield "kora start, new", lambda: kora("start", f"{home}{next(fresh)}", "--no-launch")
    yield "kora start, again", partial(kora, "start", home, "--no-launch")
    yield "kora reset", partial(kora, "reset", "03", "--dir", home)
    yield "kora new", lambda: kora("new", f"{home}{next(fresh)}")
    yield "kora doctor", partial(kora, "doctor")
    yield "kora replay", partial(kora, "replay")
    yield "kora replay, 3 calls", partial(kora, "replay", "03-two-calls")
    yield "kora replay, 200 calls", partial(kora, "replay", str(long_session))
    yield "kora check, a new workspace", partial(kora, "check", home)


def main() -> None:
    out = sys.stdout
    with tempfile.TemporaryDirectory() as scratch, redirect_stdout(io.StringIO()):
        os.environ.update(KORA_MODE="offline", KORA_DATA=scratch)  # and so `kora start` remembers nothing of this
        session = Path(scratch, "long.yaml")
        with serve() as url, vcr.use_cassette(str(session)):
            client = Anthropic(base_url=url, api_key="none")
            for number in range(200):
                client.messages.create(**with_tools(1000 + number))
        for cases in (in_python, through_the_gate, commands):
            for name, action in cases(session):
                print(f"{name:<42}{medians(action, runs=RUNS)[0]:>8.1f} ms", file=out)


if __name__ == "__main__":
    main()
