"""Checks for lesson 16."""

import asyncio
from collections.abc import Callable
from itertools import permutations
from types import SimpleNamespace
from typing import Any
from uuid import uuid4

from kora_home.api.wire import JSON
from kora_home.gate import AsyncAssistant, Store, Tool, Toolbox
from kora_home.grading import Outcome, Scene, Trial, brief, call, exercise, reply, run_async

REFUND = {"name": "refund", "input_schema": {"type": "object", "required": ["amount"]}}
THANKS = "That is dealt with."


class Site:
    """The real gate and a store, in which one conversation waits on a refund. `paid` is what really went out."""

    def __init__(self, trial: Trial, situation: str, *amounts: int, owner: str = "Noor") -> None:
        asks = [reply(call("refund", amount=amount)) for amount in amounts]
        self.scene = trial.scene(situation, *asks, reply(THANKS))
        self.store, self.conversation = Store(), f"c{trial.order_id()}"
        self.paid: list[int] = []
        self.calls: list[str] = []
        for _ in amounts:
            assistant = self.load(owner, self.conversation)
            run_async(assistant.say("Please refund me."))
            self.save(owner, self.conversation, assistant)
            self.calls += [assistant.pending.id] if assistant.pending else []

    def load(self, user: str, conversation: str) -> AsyncAssistant:
        async def create(**request: Any) -> Any:
            return self.scene.client.messages.create(**request)

        async def refund(amount: int) -> None:
            self.paid.append(amount)

        client: Any = SimpleNamespace(messages=SimpleNamespace(create=create))
        toolbox = Toolbox([Tool(REFUND, "financial", function=refund)], user=user, store=self.store)
        state = self.store.fetch(user, conversation)
        return AsyncAssistant.load(state, client, toolbox) if state else AsyncAssistant(client, toolbox, pause=True)

    def save(self, user: str, conversation: str, assistant: AsyncAssistant) -> None:
        self.store.keep(user, conversation, assistant.save())

    def click(self, answer: Any, user: str = "Noor", number: int = 0, approved: Any = True) -> Outcome:
        """Press a button that was drawn for one of the calls, with Noor's name in the body."""
        body = {"user": "Noor", "conversation": self.conversation, "call": self.calls[number], "approved": approved}
        return self.scene.attempt(run_async, self.scene.run(answer, user, body, self.load, self.save))

    def expect_decided(self, outcome: Outcome, paid: list[int]) -> None:
        """A fair click is carried out, answered and saved."""
        if outcome.error:
            self.scene.crash(outcome.error)
        self.scene.expect(
            self.paid == paid,
            f"The refunds paid are {self.paid}, and should be {paid}.",
            "The customer's own decision on the waiting call has to be carried out.",
            "Pass their decision to `await assistant.resume(...)`.",
        )
        self.scene.expect(
            isinstance(outcome.value, dict) and outcome.value.get("reply") == THANKS,
            f"`decide` returned {brief(outcome.value)}, which does not hold the assistant's reply.",
            "The page has nothing to show.",
            'Return `{"reply": ...}` with what `resume` gave.',
        )
        self.scene.expect(
            THANKS in (self.store.fetch("Noor", self.conversation) or ""),
            "The stored conversation still shows the call as waiting.",
            "The next request starts from what is stored, and this assistant is gone by then.",
            "Which of the four steps in the picture is missing, or comes too early?",
        )


def status(error: BaseException | None) -> Any:
    return getattr(error, "status_code", None)


def expect_conflict(scene: Scene, outcome: Outcome) -> None:
    scene.expect(
        status(outcome.error) == 409,
        f"{outcome.did} The browser should get a 409.",
        "Any other exception reaches the customer as a fault of the server's, and a return looks like success.",
        'When the call that was clicked is not waiting, or none is, `raise HTTPException(409, "...")`.',
    )


@exercise(
    "review-an-endpoint",
    name="decide",
    hints=[
        "Go through `body` key by key. Which does the code believe and should not? Which does it ignore and need?",
        "`assistant.pending` is whatever waits now, or `None`. Is its `id` the one that the customer clicked on?",
        'Load for `user`, compare the ids, resume with `body["approved"] is True`, and then save.',
    ],
)
def review_an_endpoint(answer: Any, trial: Trial) -> None:
    site = Site(trial, "Felix is logged in, and sends a copy of the body from Noor's Approve button.", 20)
    outcome = site.click(answer, user="Felix")
    why, fix = "Anybody can write any name in a request.", "Which of the two names could Felix not have made up?"
    site.scene.expect(not site.paid, "Felix approved Noor's refund.", why, fix)
    stranger = site.scene, outcome  # how he is turned away matters less than the faults below, so it is judged later

    site = Site(trial, "Noor asks for €20, then for €70 instead. In an old tab, she approves the €20.", 20, 70)
    outcome = site.click(answer)
    site.scene.expect(
        not site.paid,
        "Her click on €20 paid €70.",
        "A yes is for the call that she saw, and another may be waiting by the time it arrives.",
        "What in the body says which call she was looking at?",
    )
    expect_conflict(site.scene, outcome)
    site.scene.situation = "Noor asks for €20, then for €70 instead, and approves the €70."
    site.expect_decided(site.click(answer, number=1), [70])
    site.scene.situation = "Noor approves a refund, and then presses the same button again."
    expect_conflict(site.scene, site.click(answer, number=1))
    if status(stranger[1].error) not in (401, 403, 404):
        expect_conflict(*stranger)

    site = Site(trial, "Felix approves a refund of his own, but writes Noor's name in the body.", 20, owner="Felix")
    site.click(answer, user="Felix")
    site.scene.expect(
        site.store.fetch("Noor", site.conversation) is None,
        "His conversation was saved as Noor's.",
        "He could write over a conversation of hers with words of his choosing.",
        "Go by the session's name everywhere, and not only to load.",
    )

    site = Site(trial, "Noor declines a refund.", 20)
    site.expect_decided(site.click(answer, approved=False), [])

    site = Site(trial, 'A faulty page sends the text `"false"` as `approved`.', 20)
    outcome = site.click(answer, approved="false")
    site.scene.expect(
        not site.paid,
        "The refund was paid on a no.",
        "To Python, any text that is not empty counts as true.",
        "Let only the value `True` itself approve.",
    )
    if outcome.error and not status(outcome.error):
        site.scene.crash(outcome.error)


class Turn:
    """One request, whose work goes on until it is told to end."""

    def __init__(self, scene: Scene, answer: Any, key: str, error: Exception | None = None) -> None:
        self.began, self.may_end, self.value = 0, asyncio.Event(), object()

        async def work() -> object:
            self.began += 1
            await self.may_end.wait()
            if error:
                raise error
            return self.value

        async def request(turn: Any) -> Outcome:
            try:
                return Outcome(await turn)
            except Exception as raised:
                return Outcome(error=raised)

        self.task = asyncio.create_task(request(scene.run(answer, key, work)))

    async def end(self) -> Outcome:
        """What the request came to, or an empty outcome if it is stuck."""
        self.may_end.set()
        await until(self.task.done)
        return self.task.result() if self.task.done() else Outcome()


async def until(condition: Callable[[], object], seconds: float = 0.5) -> None:
    """Let the other jobs run until something holds, or for long enough that it never will."""
    for step in range(20 + int(seconds * 100)):
        if not condition():
            await asyncio.sleep(0 if step < 20 else 0.01)


@exercise(
    "take-turns",
    name="take_turn",
    hints=[
        "Remember which keys have a turn under way. Look, and make your mark, before any `await`.",
        "Code under `finally:` runs whether the `try:` above it returns or raises.",
        "Refuse if the key is in a set. Otherwise add it, then `try: return await work()`, and remove it in `finally`.",
    ],
)
def take_turns(answer: Any, trial: Trial) -> None:
    async def begin(key: str, error: Exception | None = None, seconds: float = 0.5) -> Turn:
        turn = Turn(trial.current, answer, key, error)
        await until(lambda: turn.began or turn.task.done(), seconds)
        return turn

    async def expect_served(turn: Turn, did: str, why: str, fix: str) -> None:
        outcome = await turn.end()
        if outcome.error and not status(outcome.error):
            trial.current.crash(outcome.error)
        trial.current.expect(turn.began, did, why, fix)
        trial.current.expect(
            outcome.value is turn.value and turn.began == 1,
            f"`take_turn` ran `work` {turn.began} time(s), and did not just hand back its result.",
            "That result is the customer's answer.",
            "Use `return await work()`, once.",
        )

    async def play() -> None:
        key, other = uuid4().hex, uuid4().hex  # new each time, since the answer remembers keys between checks
        trial.scene("One message arrives.")
        alone = ("`work` was never run.", "Nothing else was under way.", "Run it with `await work()`.")
        await expect_served(await begin(key), *alone)

        trial.scene("A message arrives after the one before it was answered.")
        first = await begin(key)
        stuck = "The customer can never write in this conversation again."
        if not first.began:
            await expect_served(first, "The next message was not let in.", stuck, "Take your mark away afterwards.")

        scene = trial.scene("Two more messages arrive in a conversation while its first is being answered.")
        later = [await begin(key, seconds=0), await begin(key, seconds=0)]
        overlap = "Both have loaded the same history, so one will save over the other."
        fix = "All turns of one conversation must share one mark or lock, which only its holder takes away."
        scene.expect(not later[0].began, "The second turn began while the first was under way.", overlap, fix)
        scene.expect(not later[1].began, "The third turn began while the first was under way.", overlap, fix)

        trial.scene("Another customer writes while that conversation is busy.")
        why = "One slow reply would hold up the whole site."
        await expect_served(await begin(other), "The other customer was not served.", why, "Go by the `key`.")

        scene = trial.scene("The first turn ends, while two later ones were sent, and a fourth arrives.")
        await expect_served(first, *alone)
        later.append(await begin(key, seconds=0))
        scene.expect(sum(turn.began for turn in later) <= 1, "Two of the later turns ran together.", overlap, fix)
        for turn in later:
            turn.may_end.set()
        for turn in later:
            if status((await turn.end()).error) != 409:
                why = "The customer would never learn that their message was dropped."
                fix = 'Run it when its time comes, or `raise HTTPException(409, "...")`.'
                await expect_served(turn, "A later message was neither run nor refused with a 409.", why, fix)

        scene, fault = trial.scene("A turn fails, and then the customer writes again."), ConnectionError("no API")
        scene.expect(
            (await (await begin(key, fault)).end()).error is fault,
            "The error from `work` did not come out of `take_turn`.",
            "The endpoint can't tell that the turn failed.",
            "Tidy up without catching the error, or raise it again.",
        )
        did = "After the failure, the conversation stayed busy."
        await expect_served(await begin(key), did, stuck, "Tidy up in a way that an exception can't skip.")

    run_async(play())


@exercise(
    "after-a-time-out",
    name="what_to_say",
    hints=[
        "Which calls could have changed anything at all? Put the others aside first.",
        "Two outcomes leave you not knowing. One such change outweighs any number that are done.",
    ],
)
def after_a_time_out(answer: Any, trial: Trial) -> None:
    def case(expected: str, why: str, *pairs: tuple[str, str]) -> None:
        for order in permutations(pairs):
            calls: list[JSON] = [{"tier": tier, "outcome": outcome} for tier, outcome in order]
            scene = trial.scene(f"The turn's calls are `{calls}`.")
            said = scene.run(answer, calls)
            fix = "Read that message as the customer would. Is every word of it true here?"
            if said not in ("retry", "changed", "unsure"):
                fix = 'Return `"retry"`, `"changed"` or `"unsure"` on every path.'
            scene.expect(said == expected, f"`what_to_say` returned {brief(said)}.", why, fix)

    case("retry", "No tool was called, so trying again is safe.")
    for tier in ("financial", "write", "destructive"):
        case("changed", "This change was made, and the customer must hear so.", (tier, "done"))
        case("unsure", "A function that crashed or ran out of time may have done its work first.", (tier, "unknown"))
        case("unsure", "A function that began, and has not ended, may already have done its work.", (tier, "started"))
        for outcome in ("queued", "waiting", "refused", "declined", "skipped", "failed"):
            case("retry", "This call is known to have changed nothing.", (tier, outcome))
    for outcome in ("done", "started", "failed"):
        case("retry", "A look-up changes nothing, however it ends.", ("read", outcome))
    one = "One change was made, whatever became of the other calls."
    case("changed", one, ("financial", "done"), ("financial", "repeat"), ("write", "declined"))
    case("changed", one, ("write", "done"), ("read", "started"))
    for outcome in ("started", "unknown"):
        why = "Told that anything else did not happen, the customer would ask again for a payment that may be made."
        case("unsure", why, ("write", "done"), ("financial", outcome), ("read", "done"))


TOOK_NOTHING = {
    10: "Look up `refused` in the table of outcomes: the gate stopped that call.",
    15: "Look up `repeat` in the table of outcomes: that is the gate doing its job.",
}
BROUGHT_LITTLE = {
    2: "That step was slow, but seconds are not tokens. Compare the requests on either side of it.",
    5: "That is the first request to carry them. It was sent them, and did not make them.",
    6: "That request failed, and the next was hardly larger than the one before it.",
    11: "That is the longest reply, but it adds only 190 tokens.",
    16: "That is the largest request only because it is the last, and carries all that came before.",
}


@exercise(
    "read-a-trace",
    name="findings",
    kind="value",
    hints=[
        "Four steps ask for a charge. By the table of outcomes, in which of them did the function begin?",
        "Run your eye down the tokens in. Where is the jump, and what joined the conversation just before it?",
    ],
)
def read_a_trace(answer: Any, trial: Trial) -> None:
    scene = trial.scene("The hotel's trace.")
    found = answer if isinstance(answer, dict) else {}
    money, tokens = found.get("took_money"), found.get("brought_tokens")
    steps: list[Any] = [*money, tokens] if isinstance(money, list | tuple | set) else []
    scene.expect(
        len(steps) == 3 and all(step in range(1, 17) for step in steps) and steps[0] != steps[1],
        f"Your findings are {brief(answer)}.",
        "",
        'Keep both keys: a list of two different step numbers for `"took_money"`, and one for `"brought_tokens"`.',
    )
    for step in steps[:2]:
        why = TOOK_NOTHING.get(step, "Only a tool that charges can move money. A model can only ask for one.")
        scene.expect(step in (8, 13), f"Step {step} took no money.", why, "Which calls may have reached the bank?")
    why = BROUGHT_LITTLE.get(steps[2], "The requests on either side of it are much the same size.")
    scene.expect(tokens == 4, f"Step {tokens} did not bring them in.", why, "Find what was added before the jump.")
