"""nepse-mitra's tools. Each is handed its data or its service, so that real ones can replace the samples."""

from collections.abc import Callable, Mapping
from typing import Any

import httpx2

from kora_home.shop import ShopError

JSON = dict[str, Any]


class ToolError(ShopError):
    """A failure whose message is meant for the model, and which `run_tool` therefore passes on."""


def get_nepse_price(symbol: str, prices: Mapping[str, float]) -> JSON:
    """The price of one share, in rupees."""
    symbol = symbol.strip().upper()
    if symbol not in prices:
        known = ", ".join(prices)
        raise ToolError(f"Symbol {symbol!r} not found. Ask the user if they mean one of: {known}.")
    return {"symbol": symbol, "price_npr": prices[symbol]}


def get_exchange_rate(target_currency: str, http: httpx2.Client, base_url: str, timeout: float = 5.0) -> JSON:
    """What one rupee buys in another currency."""
    unavailable = "The rate service is not available. Do not guess: suggest trying again later."
    try:
        body = http.get(f"{base_url}/v6/latest/NPR", timeout=timeout).raise_for_status().json()
    except (httpx2.HTTPError, ValueError) as error:
        raise ToolError(unavailable) from error
    if body.get("result") != "success":
        raise ToolError(unavailable)
    code = target_currency.strip().upper()
    if code not in body["rates"]:
        advice = "Use a three-letter code such as USD. If this is one, say that there is no rate."
        raise ToolError(f"No rate for {target_currency!r}. {advice}")
    return {"base": "NPR", "target": code, "rate": body["rates"][code]}


def holdings_tool(user_id: str, accounts: Mapping[str, Mapping[str, int]]) -> tuple[JSON, Callable[..., JSON]]:
    """The definition and the function of a get_holdings that serves only this user."""
    definition = {
        "name": "get_holdings",
        "description": "List the user's shares. Use it when they ask what they own.",
        "input_schema": {"type": "object", "properties": {}, "additionalProperties": False},
    }

    def get_holdings() -> JSON:
        return {"holdings": dict(accounts.get(user_id, {}))}

    return definition, get_holdings


def value_portfolio(holdings: Mapping[str, int], prices: Mapping[str, float]) -> JSON:
    """What each holding is worth, and the total, in rupees."""
    if missing := [symbol for symbol in holdings if symbol not in prices]:
        raise ToolError(f"There is no price for {', '.join(missing)}. Do not give a total.")
    values = {symbol: round(shares * prices[symbol], 2) for symbol, shares in holdings.items()}
    return {"values_npr": values, "total_npr": round(sum(values.values()), 2)}
