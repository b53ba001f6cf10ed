"""The one gate between a model and the shop."""

import copy
import json
import logging
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from anthropic.types import ToolUseBlock

from kora_home.assistant.blocks import JSON, error_result
from kora_home.assistant.guards import Confirm, amount_problem, is_confirmed, payment_key, rate_problem, tier_decision
from kora_home.assistant.running import run_tool
from kora_home.assistant.tools import SHOP_TOOLS, Tool, shop_tool
from kora_home.shop import Shop, ShopError, clean_id

AMOUNT_LIMIT = 100.0
RATE_LIMITS = {"search_products": 10, "search_policies": 10, "create_ticket": 3, "process_refund": 5, "charge_card": 3}
LEDGERS = {"process_refund": "refunds", "charge_card": "charges"}
DECLINED = "The customer has not approved this, so nothing was done. Tell them so, and do not try it again unasked."


class Toolbox:
    """The tools of one conversation with one customer: every call is checked, confirmed if need be, and audited."""

    def __init__(
        self,
        shop: Shop,
        confirm: Confirm | None = None,
        *,
        names: Iterable[str] = tuple(SHOP_TOOLS),
        amount_limit: float = AMOUNT_LIMIT,
        rate_limits: Mapping[str, int] = RATE_LIMITS,
    ) -> None:
        if shop.customer is None:
            raise ValueError('This shop is the back office, which sees every order. Pass shop.login("Amara") instead.')
        if not amount_limit >= 0:
            raise ValueError(f"amount_limit must be 0 or more euros, not {amount_limit!r}.")
        self.shop, self.confirm, self.amount_limit, self.rate_limits = shop, confirm, amount_limit, dict(rate_limits)
        self._tools = {name: shop_tool(name) for name in names}
        self._own_functions: dict[str, Callable[..., Any]] = {}
        self._used: list[str] = []

    @property
    def definitions(self) -> list[JSON]:
        """What to send as `tools=`."""
        return [copy.deepcopy(tool.definition) for tool in self._tools.values()]

    @property
    def tiers(self) -> dict[str, str | None]:
        """Each tool's tier."""
        return {name: tool.tier for name, tool in self._tools.items()}

    def add(self, definition: JSON, function: Callable[..., Any], tier: str | None = None, effect: str = "") -> None:
        """Add a tool of your own, or replace one; until it has a tier, every call to it is refused."""
        if not isinstance(definition, dict) or not {"name", "input_schema"} <= definition.keys():
            raise ValueError('Pass one tool definition: a dict with a "name" and an "input_schema".')
        name = definition["name"]
        if tier is not None and tier_decision(name, {name: tier}) == "refuse":
            raise ValueError(f"{tier!r} is not a tier. Choose read, write, destructive or financial.")
        if tier == "financial" and "amount" not in definition["input_schema"].get("required", []):
            raise ValueError('A financial tool needs a required "amount" in euros, for the limit to apply to.')
        self._tools[name] = Tool(copy.deepcopy(definition), tier, effect)
        self._own_functions[name] = function

    def describe(self, name: str, arguments: JSON) -> str:
        """What a call will do and whether it can be undone, in words to put to the customer."""
        tool = self._tools[name]
        try:
            effect = tool.effect.format(**arguments)
        except KeyError:  # the sentence names an optional field that this call leaves out
            effect = ""
        effect = effect or f"Run {name} with {json.dumps(arguments, ensure_ascii=False)}."
        return f"{effect} {'Our team can undo this.' if tool.tier == 'write' else 'This cannot be undone.'}"

    def needs_approval(self, call: ToolUseBlock) -> bool:
        """Whether a call is one to ask the customer about: it changes something, and nothing else would stop it."""
        return tier_decision(call.name, self.tiers) == "confirm" and self._stopped(call) is None

    def run(self, call: ToolUseBlock, confirm: Confirm | None = None) -> JSON:
        """The result block for a call, with `confirm` standing in for the toolbox's own confirmer if it is given."""
        approved = self.needs_approval(call) and self._ask(call, confirm or self.confirm)
        # The customer may have taken minutes, so the checks are made afresh, and no other thread gets in between.
        with self.shop.lock:
            if stopped := self._stopped(call):
                return self._audit(call, *stopped)
            self._used.append(call.name)
            if tier_decision(call.name, self.tiers) != "run" and not approved:
                return self._audit(call, "declined", error_result(call, DECLINED))
            result = self._dispatch(call, self._execute)
            return self._audit(call, "failed" if result.get("is_error") else "done", result)

    def call(self, name: str, arguments: JSON) -> JSON:
        """Like `run`, for a route that has a name and arguments but no `tool_use` block."""
        return self.run(ToolUseBlock.model_construct(type="tool_use", id="direct", name=name, input=arguments))

    def skip(self, call: ToolUseBlock, why: str) -> JSON:
        """The result block for a call that will not be run, which is audited like any other."""
        return self._audit(call, "skipped", error_result(call, f"This call was not run: {why}"))

    def _dispatch(self, call: ToolUseBlock, step: Callable[..., Any]) -> JSON:
        """Validate a call and hand it to `_check` or `_execute`, with every failure turned into a result."""
        definitions = [tool.definition for tool in self._tools.values()]
        return run_tool(call, definitions, {call.name: partial(step, call.name)})

    def _stopped(self, call: ToolUseBlock) -> tuple[str, JSON] | None:
        """The outcome and result of a call that should go no further, found without changing anything."""
        with self.shop.lock:
            result = self._dispatch(call, self._check)
        if result.get("is_error"):
            return "refused", result
        return ("repeat", result) if json.loads(result["content"]).get("repeat") else None

    def _check(self, name: str, /, **arguments: Any) -> JSON:
        """Raise ShopError if a guard or the shop would refuse a valid call, and say if it repeats a payment."""
        decision = tier_decision(name, self.tiers)
        if decision == "refuse":
            raise ShopError(f"{name} has no safety tier, so it may not run. Tell the customer that you cannot do this.")
        if problem := rate_problem(name, self._used, self.rate_limits):
            raise ShopError(problem)
        if decision == "confirm" and name not in self._own_functions:
            with self.shop.transaction(keep=False):  # only the shop's own operations can be rehearsed and undone
                self._execute(name, **arguments)
        if self.tiers[name] == "financial":
            earlier = self._payments(name, arguments)
            if payment_key(name, arguments) in [payment["key"] for payment in earlier]:
                return {"repeat": True, "note": "This payment has already been made, so it was not made again."}
            amounts = [payment["amount"] for payment in earlier]
            if problem := amount_problem(arguments["amount"], amounts, self.amount_limit):
                raise ShopError(problem)
        return {}

    def _payments(self, name: str, arguments: JSON) -> list[JSON]:
        """Earlier payments in any conversation: the shop's on this order, or your own tool's to this customer."""
        if name not in self._own_functions:
            sql = (
                f"SELECT idempotency_key AS key, amount_cents / 100.0 AS amount FROM {LEDGERS[name]} WHERE order_id = ?"
            )
            return self.shop.query(sql, clean_id(arguments["order_id"]))
        sql = "SELECT arguments FROM audit_log WHERE customer = ? AND tool = ? AND outcome = 'done'"
        calls = [json.loads(row["arguments"]) for row in self.shop.query(sql, self.shop.customer, name)]
        return [{"key": payment_key(name, call), "amount": call["amount"]} for call in calls]

    def _execute(self, name: str, /, **arguments: Any) -> Any:
        """Call the function behind a tool."""
        if name in self._own_functions:
            return self._own_functions[name](**arguments)
        if name in LEDGERS:
            arguments["idempotency_key"] = payment_key(name, arguments)
        return getattr(self.shop, name)(**arguments)

    def _ask(self, call: ToolUseBlock, confirm: Confirm | None) -> bool:
        """The customer's decision, where a confirmer that breaks has not said yes."""
        try:
            return is_confirmed(call.name, call.input, confirm)
        except Exception:
            logging.getLogger(__name__).exception("The confirmer failed on %s", call.name)
            return False

    def _audit(self, call: ToolUseBlock, outcome: str, result: JSON) -> JSON:
        """Write a call to the audit log, and hand its result on."""
        value = {"error": result["content"]} if result.get("is_error") else json.loads(result["content"])
        self.shop.audit(self.shop.customer, call.name, call.input, outcome, value)
        return result
