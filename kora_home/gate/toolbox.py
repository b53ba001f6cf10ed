"""The gate itself: every call is checked, confirmed if need be, recorded, and only then run."""

import copy
import json
import logging
import os
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from decimal import Decimal
from enum import Enum
from functools import partial
from typing import Any

from anthropic.types import ToolUseBlock
from pydantic import ValidationError

from .blocks import JSON, result_text, sendable
from .guards import Confirm, input_problem, rate_problem, tier_decision
from .payments import amount_of, payment_of, scope_of
from .store import IN_DOUBT, MAY_HAVE_HAPPENED, UNDECIDED, AlreadyDecided, Entry, Store, new_id
from .tools import Tool, ToolError, User
from .waiting import blocking, wait_for

log = logging.getLogger(__name__)

# A model may pass these on word for word, so they are written to suit a customer too.
DECLINED = "This was not approved, so nothing was done."
UNKNOWN = "It is not known whether this went through. It must not be tried again until a person has checked."
BROKEN = "Something went wrong on our side. Apologise, and suggest trying again later."
REPEAT = (
    "Nothing more was paid: this looks like a retry of the earlier payment, which was made once. "
    "If a second one is really due, it can be asked for in a new message."
)


class Repeat(Exception):
    """A payment is the same as one that has only just been made."""


class Toolbox:
    """The tools of one logged-in user, behind their guards.

    `confirm(name, arguments)` asks the user about a change. The audit log lives in `store`, so limits reach as far as
    it does: without one, no further than this toolbox. `money` is how an amount is written, such as "£{:.2f}".
    A tool has `timeout` seconds to finish and `max_result` characters to answer in; an approval has `expiry` seconds.
    """

    refusals: tuple[type[Exception], ...] = (ToolError,)  # these mean "nothing was done", and the model may read them

    def __init__(
        self,
        tools: Iterable[Tool],
        confirm: Confirm | None = None,
        *,
        user: str = "",
        store: Store | str | os.PathLike[str] | None = None,
        amount_limit: float | Decimal = 100,
        money: str = "{:f}",
        rate_limits: Mapping[str, int] | None = None,
        timeout: float | None = None,
        max_result: int = 20_000,
        expiry: float = 24 * 60 * 60,
    ) -> None:
        self.tools: dict[str, Tool] = {}
        for tool in tools:
            if not isinstance(tool, Tool) or tool.name in self.tools:
                raise ValueError(f'Each tool needs @tool(tier="...") above it, and a name of its own. Check {tool!r}.')
            self.tools[tool.name] = tool
        needs_user = store is not None or any(User in tool.hidden.values() for tool in self.tools.values())
        if not isinstance(user, str) or (needs_user and not user):
            raise ValueError(f'Say who is logged in, as text such as user="maya", not {user!r}.')
        if not amount_limit >= 0:
            raise ValueError(f"amount_limit must be 0 or more, not {amount_limit!r}.")
        self.store = store if isinstance(store, Store) else Store(":memory:" if store is None else store)
        self.user, self.confirm, self.rate_limits = user, confirm, dict(rate_limits or {})
        self.amount_limit, self.money = amount_limit, money
        self.timeout, self.max_result, self.expiry = timeout, max_result, expiry
        self.conversation, self.message = new_id(), new_id()  # for `call` and `run`; an assistant has its own

    @property
    def definitions(self) -> list[JSON]:
        """What to send as `tools=`."""
        return [copy.deepcopy(tool.definition) for tool in self.tools.values()]

    @property
    def tiers(self) -> dict[str, str | None]:
        """Each tool's tier."""
        return {name: tool.tier for name, tool in self.tools.items()}

    def add(
        self, definition: JSON, function: Callable[..., Any], tier: str | None = None, effect: str = "", **options: Any
    ) -> None:
        """Add or replace a tool whose definition you wrote by hand; until it has a tier, every call is refused."""
        tool = Tool(copy.deepcopy(definition), tier, effect, function, **options)
        self.tools[tool.name] = tool

    def audit_log(self) -> list[JSON]:
        """This user's calls, oldest first."""
        return [vars(entry) for entry in self.store.entries(user=self.user)]

    def describe(self, name: str, arguments: JSON) -> str:
        """What a call will do, what was paid before and whether it can be undone, in words for the customer."""
        tool = self.tools[name]
        sentences = [self._effect(tool, arguments)]
        earlier = self._payments(tool, scope_of(tool, arguments)) if tool.tier == "financial" else []
        for words, outcomes in {"Already paid": ("done",), "Perhaps paid, and still to be checked": IN_DOUBT}.items():
            if amounts := [self.money.format(Decimal(each.amount)) for each in earlier if each.outcome in outcomes]:
                sentences.append(f"{words}: {' + '.join(amounts)}. This would be a further payment.")
        return " ".join([*sentences, "Our team can undo this." if tool.tier == "write" else "This cannot be undone."])

    # For a loop of your own

    def new_message(self) -> None:
        """Note that the customer has written again, so that the same payment is now a new one and not a retry."""
        self.message = new_id()

    def run(self, call: ToolUseBlock, confirm: Confirm | None = None) -> JSON:
        """The result block for a call, with `confirm` standing in for the toolbox's own confirmer if it is given."""
        return blocking(self.handle(self.receive(call.name, call.input).id, confirm)).block(call.id)

    def call(self, name: str, arguments: JSON) -> JSON:
        """Like `run`, for a route that has a name and arguments but no `tool_use` block."""
        return blocking(self.acall(name, arguments))

    async def acall(self, name: str, arguments: JSON) -> JSON:
        """Like `call`, for an async program."""
        return (await self.handle(self.receive(name, arguments).id)).block("direct")

    # A call's life: it is received, and then handled or closed.

    def receive(self, name: str, arguments: Any, conversation: str = "", message: str = "") -> Entry:
        """Put a call in the audit log."""
        entry = Entry(self.user, conversation or self.conversation, message or self.message, str(name), arguments)
        return self._record(entry, "queued")

    def entry(self, id: str) -> Entry:
        """One of this user's calls, as it now stands."""
        for entry in self.store.entries(id=id, user=self.user):
            return entry
        raise ValueError("That call is not in this toolbox's store. Give each toolbox the same store=, such as a file.")

    def close(self, id: str, outcome: str, result: str) -> Entry:
        """End a call without running it; one that has run already keeps its true outcome."""
        with self.store.transaction():
            entry = self.entry(id)
            return self._record(entry, outcome, result) if entry.outcome in UNDECIDED else entry

    async def handle(self, id: str, confirm: Confirm | None = None, pause: bool = False) -> Entry:
        """Take a call through the guards and run it. With `pause`, one that needs approval is left "waiting"."""
        entry = self.entry(id)
        if entry.outcome not in UNDECIDED:
            raise AlreadyDecided(entry.outcome)
        try:
            tool, arguments = await self._vet(entry)
            if tool.tier != "read":
                entry = self._record(entry, "waiting")
                if pause:
                    return entry
                if not await self._ask(entry, confirm or self.confirm):
                    return self._record(entry, "declined", DECLINED)
            # The customer may have taken hours, so the limits are checked afresh. In the same breath the intent is
            # recorded: from here on the call counts as made, unless the tool itself says that it was not.
            with self.store.transaction():
                self._enforce_limits(tool, entry)
                entry = self._record(entry, "started", BROKEN if tool.tier == "read" else UNKNOWN)
        except AlreadyDecided:
            raise
        except Repeat as repeat:
            return self._record(entry, "repeat", str(repeat))
        except Exception as error:
            return self._record(entry, "refused", self._explain(entry, error))
        return await self._execute(tool, arguments, entry)

    async def _vet(self, entry: Entry) -> tuple[Tool, JSON]:
        """The tool and the arguments to give it, unless something would stop the call whatever the customer said."""
        tool = self.tools.get(entry.tool)
        if tool is None:
            raise ToolError(f"There is no tool called {entry.tool!r}. Use one of these: {', '.join(self.tools)}.")
        if problem := input_problem(entry.arguments, tool.definition["input_schema"]):
            raise ToolError(problem)
        if tier_decision(tool.name, self.tiers) == "refuse":
            raise ToolError(f"{tool.name} has no safety tier, so it may not run. Tell the customer that you cannot.")
        try:
            arguments = self._parse(tool, entry.arguments, entry.id)
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ToolError(f"Invalid input. {faults}. Correct it and call again.") from error
        if tool.tier != "read":
            entry.effect = self._effect(tool, entry.arguments)
        if tool.tier == "financial":
            entry.amount = str(amount_of(tool, entry.arguments))
            entry.scope, entry.payment = scope_of(tool, entry.arguments), payment_of(tool, entry.arguments)
        self._enforce_limits(tool, entry)
        if tool.check:
            await wait_for(partial(tool.check, **arguments), self.timeout)
        return tool, arguments

    def _parse(self, tool: Tool, arguments: JSON, id: str = "") -> JSON:
        """The model's arguments in the function's own types, with those that the model never sees."""
        ours = {name: self.user if kind == User else id for name, kind in tool.hidden.items()}
        return tool.parse(**copy.deepcopy(arguments) | ours)

    def _enforce_limits(self, tool: Tool, entry: Entry) -> None:
        """Raise if a call has waited too long, comes too often, repeats a payment or would pay too much."""
        if time.time() - entry.time > self.expiry:
            raise ToolError("This waited too long for approval, so nothing was done. It can be asked for again.")
        if tool.name in self.rate_limits:
            calls = self.store.entries(user=self.user, tool=tool.name, conversation=entry.conversation)
            used = [each.tool for each in calls if each.outcome in (*MAY_HAVE_HAPPENED, "failed")]
            if problem := rate_problem(tool.name, used, self.rate_limits):
                raise ToolError(problem)
        if tool.tier != "financial":
            return
        earlier = self._payments(tool, entry.scope)
        same = [each for each in earlier if each.payment == entry.payment]
        if entry.outcome == "queued":
            entry.known = len(same)
        # A yes covers a second payment only if it was given in a later message, and in the knowledge of the first.
        for first in [each for each in same if each.message == entry.message] or same[entry.known :]:
            if first.outcome != "done":
                raise ToolError(f"The same payment has just been attempted, so this one was not made. {UNKNOWN}")
            raise Repeat(result_text({"repeat": True, "note": REPEAT, "earlier": first.arguments}, self.max_result))
        limit = Decimal(str(self.amount_limit))
        if sum(Decimal(each.amount) for each in [*earlier, entry]) > limit:
            advice = "Do not split it up: a person must decide."
            raise ToolError(f"This would take the total over the limit of {self.money.format(limit)}. {advice}")

    def _payments(self, tool: Tool, scope: str) -> list[Entry]:
        """The payments that count against a limit, from any conversation: those in doubt count as made."""
        entries = self.store.entries(user=self.user, tool=tool.name, scope=scope)
        return [entry for entry in entries if entry.amount and entry.outcome in MAY_HAVE_HAPPENED]

    async def _ask(self, entry: Entry, confirm: Confirm | None) -> bool:
        """The customer's decision: only True is a yes, and a confirmer that breaks has not said it."""
        try:
            shown = copy.deepcopy(entry.arguments)
            return confirm is not None and await wait_for(partial(confirm, entry.tool, shown)) is True
        except Exception:
            log.exception("The confirmer failed on %s", entry.tool)
            return False

    async def _execute(self, tool: Tool, arguments: JSON, entry: Entry) -> Entry:
        """Run a call that is recorded as started, and record what came of it."""
        began, returned = time.perf_counter(), False
        try:
            value = await wait_for(partial(tool.function or tool, **arguments), self.timeout)
            returned = True
            outcome, result = "done", result_text(value, self.max_result)
        except Exception as error:
            outcome, result = "failed", self._explain(entry, error)
            if tool.tier != "read" and returned:
                outcome, result = "done", json.dumps({"done": True, "note": "It worked, but has no details to show."})
            elif tool.tier != "read" and not isinstance(error, self.refusals):
                outcome, result = "unknown", UNKNOWN
        return self._record(replace(entry, seconds=time.perf_counter() - began), outcome, result)

    def _effect(self, tool: Tool, arguments: JSON) -> str:
        """The tool's own sentence for a call, or the call spelt out where that sentence does not fit."""
        try:
            exact = {tool.amount: amount_of(tool, arguments)} if tool.tier == "financial" else {}
            parsed = self._parse(tool, arguments)
            plain = {name: value.value for name, value in parsed.items() if isinstance(value, Enum)}
            effect = tool.effect.format(**parsed | plain | exact)
        except (AttributeError, LookupError, TypeError, ValueError, ToolError):  # as for a field that is left out
            effect = ""
        return effect or f"Run {tool.name} with {json.dumps(arguments, ensure_ascii=False)}."

    def _explain(self, entry: Entry, error: Exception) -> str:
        """What the model may know of an error: a refusal's own words, and nothing of our code."""
        if isinstance(error, self.refusals):
            return str(error).strip()[: self.max_result] or "This could not be done."
        log.error("The tool %s failed on call %s", entry.tool, entry.id, exc_info=error)
        return BROKEN

    def _record(self, entry: Entry, outcome: str, result: str = "") -> Entry:
        """Move a call on to its next outcome in the audit log."""
        moved = replace(entry, outcome=outcome, result=sendable(result))
        self.store.write(moved, was=entry.outcome)
        return moved
