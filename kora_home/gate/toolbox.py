"""The gate itself: every call is checked, confirmed if need be, recorded, and only then run."""

import copy
import json
import logging
import os
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from decimal import Decimal
from enum import Enum
from functools import partial
from typing import Any

from anthropic.lib.tools import ToolError
from anthropic.types import ToolUseBlock
from pydantic import ValidationError

from .blocks import BROKEN, DECLINED, JSON, MAX_RESULT, UNKNOWN, result_text
from .guards import input_problem, rate_problem, with_strict_dates
from .payments import Repeat, amount_of, check_payment, payment_of, reminders, scope_of, values_of
from .store import MAY_HAVE_HAPPENED, UNDECIDED, AlreadyDecided, Entry, Store, new_id
from .tools import Tool, User
from .waiting import blocking, wait_for

Confirm = Callable[[str, JSON], bool | Awaitable[bool]]

log = logging.getLogger(__name__)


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
        max_result: int = MAX_RESULT,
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
        self.user, self.confirm = user, confirm
        self.timeout, self.max_result, self.expiry = timeout, max_result, expiry
        self.amount_limit, self.money, self.rate_limits = amount_limit, money, dict(rate_limits or {})
        self.conversation, self.message = new_id(), new_id()  # for `call` and `run`; an assistant has its own

    @property
    def definitions(self) -> list[JSON]:
        """What to send as `tools=`."""
        return [copy.deepcopy(tool.definition) for tool in self.tools.values()]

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
        parsed = self._parse(tool, arguments)
        sentences = [self._effect(tool, arguments, parsed)]
        if tool.tier == "financial":
            earlier = self._payments(tool, scope_of(tool, values_of(arguments, parsed)))
            sentences += reminders(earlier, self.money)
        return " ".join([*sentences, "Our team can undo this." if tool.tier == "write" else "This cannot be undone."])

    # For a loop of your own

    def new_message(self) -> None:
        """Note that the customer has written again, so that the same payment is now a new one and not a retry."""
        self.message = new_id()

    def run(self, call: ToolUseBlock, confirm: Confirm | None = None) -> JSON:
        """The result block for a call, with `confirm` standing in for the toolbox's own confirmer if it is given."""
        return blocking(self.handle(self.receive(call.name, call.input), confirm)).block(call.id)

    def call(self, name: str, arguments: JSON) -> JSON:
        """Like `run`, for a route that has a name and arguments but no `tool_use` block."""
        return blocking(self.acall(name, arguments))

    async def acall(self, name: str, arguments: JSON) -> JSON:
        """Like `call`, for an async program."""
        return (await self.handle(self.receive(name, arguments))).block("direct")

    # A call's life: it is received, and then handled or closed.

    def receive(self, name: str, arguments: Any, conversation: str = "", message: str = "") -> str:
        """Put a call in the audit log, and return its id there."""
        entry = Entry(self.user, conversation or self.conversation, message or self.message, str(name), arguments)
        return self._record(entry, "queued").id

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
            tool, parsed = await self._vet(entry)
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
        began = time.perf_counter()
        outcome, result = await self._execute(tool, parsed, entry)
        entry.seconds = time.perf_counter() - began
        return self._record(entry, outcome, result)

    async def _vet(self, entry: Entry) -> tuple[Tool, JSON]:
        """The tool and the arguments to give it, unless something would stop the call whatever the customer said."""
        tool = self.tools.get(entry.tool)
        if tool is None:
            raise ToolError(f"There is no tool called {entry.tool!r}. Use one of these: {', '.join(self.tools)}.")
        if problem := input_problem(entry.arguments, with_strict_dates(tool.definition["input_schema"])):
            raise ToolError(problem)
        if tool.tier is None:
            raise ToolError(f"{tool.name} has no safety tier, so it may not run. Tell the customer that you cannot.")
        try:
            parsed = self._parse(tool, entry.arguments, entry.id)
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ToolError(f"Invalid input. {faults}. Correct it and call again.") from error
        if tool.tier != "read":
            entry.effect = self._effect(tool, entry.arguments, parsed)
        if tool.tier == "financial" and entry.outcome == "queued":
            entry.amount = str(amount_of(tool, entry.arguments))
            values = values_of(entry.arguments, parsed)
            entry.scope, entry.payment = scope_of(tool, values), payment_of(tool, values)
        self._enforce_limits(tool, entry)
        if tool.check:
            await wait_for(partial(tool.check, **parsed), self.timeout)
        return tool, parsed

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
        if tool.tier == "financial":
            check_payment(entry, self._payments(tool, entry.scope), Decimal(str(self.amount_limit)), self.money)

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

    async def _execute(self, tool: Tool, parsed: JSON, entry: Entry) -> tuple[str, str]:
        """Run a call, and give its outcome and result. A change that may have happened is never called failed."""
        try:
            value = await wait_for(partial(tool.function or tool, **parsed), self.timeout)
        except Exception as error:
            words = self._explain(entry, error)
            unchanged = tool.tier == "read" or isinstance(error, self.refusals)
            return ("failed", words) if unchanged else ("unknown", UNKNOWN)
        try:
            return "done", result_text(value, self.max_result)
        except Exception as error:
            words = self._explain(entry, error)
            if tool.tier == "read":
                return "failed", words
            return "done", json.dumps({"done": True, "note": "It worked, but has no details to show."})

    def _effect(self, tool: Tool, arguments: JSON, parsed: JSON) -> str:
        """The tool's own sentence for a call, or the call spelt out where that sentence does not fit."""
        values = {name: each.value if isinstance(each, Enum) else each for name, each in parsed.items()}
        try:
            if tool.tier == "financial":
                values[tool.amount] = amount_of(tool, arguments)
            effect = tool.effect.format(**values)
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
        """Move a call on to its next outcome. Override this to keep a log of your own in step."""
        return self.store.record(entry, outcome, result)
