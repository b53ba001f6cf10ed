"""The shop as one user of the gate."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any
from weakref import WeakKeyDictionary

from kora_home import gate
from kora_home.api.settings import MODEL
from kora_home.assistant.tools import SHOP_TOOLS, SYSTEM, shop_tool
from kora_home.gate import JSON, CallId, Store, Tool, ToolError
from kora_home.gate.conversation import Conversation
from kora_home.gate.store import Entry
from kora_home.gate.toolbox import Confirm
from kora_home.shop import Shop, ShopError, clean_id

AMOUNT_LIMIT = 100.0
RATE_LIMITS = {"search_products": 10, "search_policies": 10, "create_ticket": 3, "process_refund": 5, "charge_card": 3}
LEDGERS = {"process_refund": "refunds", "charge_card": "charges"}

_stores: WeakKeyDictionary[Any, Store] = WeakKeyDictionary()  # by the lock that all the logins of one shop share


def bound_tool(shop: Shop, name: str) -> Tool:
    """One of the shop's tools with its operation behind it. A change is rehearsed, so nobody is asked in vain."""
    tool = shop_tool(name)
    operation: Callable[..., Any] = getattr(shop, name)

    def rehearse(**arguments: Any) -> None:
        with shop.transaction(keep=False):
            operation(**arguments)

    if name in LEDGERS:
        tool = replace(tool, per="order_id", hidden={"idempotency_key": CallId})
    return replace(tool, function=operation, check=None if tool.tier == "read" else rehearse)


class Toolbox(gate.Toolbox):
    """The gate's toolbox, which also takes a logged-in shop in place of its tools; `names` chooses among the shop's."""

    refusals = (ToolError, ShopError)

    def __init__(
        self,
        tools: Shop | Iterable[Tool],
        confirm: Confirm | None = None,
        *,
        names: Iterable[str] | None = None,
        **options: Any,
    ) -> None:
        self.shop = tools if isinstance(tools, Shop) else None
        if isinstance(tools, Shop):
            if tools.customer is None:
                fix = 'Pass shop.login("Amara") instead.'
                raise ValueError(f"This shop is the back office, which sees every order. {fix}")
            if tools.lock not in _stores:
                _stores.setdefault(tools.lock, Store())
            usual = {"amount_limit": AMOUNT_LIMIT, "rate_limits": RATE_LIMITS, "money": "€{:.2f}"}
            options = {**usual, "store": _stores[tools.lock], **options, "user": tools.customer}
            tools = [bound_tool(tools, name) for name in dict.fromkeys(SHOP_TOOLS if names is None else names)]
        elif names is not None:
            raise ValueError("names= chooses among a shop's tools. With tools of your own, list just those you want.")
        super().__init__(tools, confirm, **options)

    def _parse(self, tool: Tool, arguments: JSON, id: str = "") -> JSON:
        """To the shop, "#5127" and "5127" are one order, so a payment on either is the same payment."""
        parsed = super()._parse(tool, arguments, id)
        if self.shop and tool.tier == "financial" and isinstance(parsed.get("order_id"), str):
            parsed["order_id"] = clean_id(parsed["order_id"])
        return parsed

    def _payments(self, tool: Tool, scope: str) -> list[Entry]:
        """The gate's payments on an order of this user's, and also those that the shop made without it."""
        payments = super()._payments(tool, scope)
        if self.shop and tool.name in LEDGERS and tool.hidden:
            known = {payment.id for payment in payments}
            sql = f"""SELECT amount_cents, idempotency_key FROM {LEDGERS[tool.name]} JOIN orders USING (order_id)
                      WHERE order_id = ? COLLATE NOCASE AND customer = ?"""
            for row in self.shop.query(sql, scope, self.user):
                if row["idempotency_key"] not in known:
                    amount = str(Decimal(row["amount_cents"]) / 100)
                    payments.append(Entry(self.user, "", "", tool.name, {}, outcome="done", amount=amount))
        return payments

    def _record(self, entry: Entry, outcome: str, result: str = "") -> Entry:
        """Keep the shop's own audit log in step."""
        with self.store.transaction():
            entry = super()._record(entry, outcome, result)
            if self.shop:
                value = {"error": result} if entry.is_error else json.loads(entry.result)
                self.shop.audit(self.user, entry.tool, entry.arguments, outcome, value if result else None, entry.id)
        return entry


class _InTheCourse(Conversation):
    """The course's defaults: its model, and the shop's system prompt for the shop's tools."""

    def __init__(self, client: Any, toolbox: gate.Toolbox, **options: Any) -> None:
        if getattr(toolbox, "shop", None):
            options.setdefault("system", SYSTEM)
        super().__init__(client, toolbox, **{"model": MODEL, **options})


class Assistant(_InTheCourse, gate.Assistant):
    """An assistant that remembers the conversation. `gate.conversation.Conversation` lists its options."""


class AsyncAssistant(_InTheCourse, gate.AsyncAssistant):
    """The same for an `AsyncAnthropic` client: await `say` and `resume`."""
