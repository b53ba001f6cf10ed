from tests.answers import cell, edit

RIGHT = {
    "share-price": [
        edit('{"symbol": symbol,', '{"sample": True, "symbol": symbol,'),
        cell("""
            def get_nepse_price(ticker, table):
                for known, price in table.items():
                    if known.lower() == ticker.lower().strip():
                        return dict(symbol=known, price_npr=price)
                raise ToolError(f"Try {sorted(table)}")
        """),
    ],
    "rate-over-http": [
        edit("(httpx2.HTTPError, ValueError)", "Exception"),
        cell("""
            def get_exchange_rate(target_currency, http, base_url, timeout=5.0):
                code = target_currency.upper().strip()
                if len(code) != 3:
                    raise ToolError("Send a code like USD.")
                try:
                    response = http.get(base_url + "/v6/latest/NPR", timeout=httpx2.Timeout(timeout))
                    if response.status_code != 200:
                        raise ToolError(f"The USD rate is unavailable ({response.status_code}).")
                    rates = response.json()["rates"]
                except (httpx2.TransportError, ValueError, KeyError):
                    raise ToolError("No rates just now.")
                if code not in rates:
                    raise ToolError("Send a code like USD.")
                return dict(base="NPR", target=code, rate=rates[code])
        """),
    ],
    "close-the-hole": [
        edit("def get_holdings():", "def get_holdings(**ignored):"),
        cell("""
            def holdings_tool(user, accounts):
                return [define("get_holdings", "The user's shares."), lambda: {"holdings": accounts[user] if user in accounts else {}}]
        """),
    ],
    "sums-in-code": [
        edit("round(sum(values.values()), 2)", "sum(round(value * 100) for value in values.values()) / 100"),
        cell("""
            def value_portfolio(holdings, prices):
                values, total = {}, 0
                for symbol in holdings:
                    worth = holdings[symbol] * nepse.get_nepse_price(symbol, prices)["price_npr"]
                    values[symbol] = round(worth, 2)
                    total += worth
                return dict(total_npr=round(total, 2), values_npr=values)
        """),
    ],
    "choose-the-cure": [edit('"new tool"', '"New tool "')],
}

WRONG = {
    "share-price": {
        "asks for `'upper'`": edit(".upper()", ""),
        "asks for `' Hidcl '`": edit(".strip()", ""),
        "does not name every symbol": edit("{known}", "NABIL, NICA, NHPC"),
        "in place of that `return`": edit("raise ToolError(", "return dict(error="),
        "KeyError": edit("symbol not in prices", "False"),
        "Only a `ToolError`'s message": edit("raise ToolError", "raise ValueError"),
        "the `prices` that you are given": edit("not in prices", "not in PRICES"),
        "a dict with `symbol`, `price_npr`": edit('"price_npr"', '"price"'),
        "asks for `'ADB'`": edit(
            "    if symbol not in",
            "    symbol = next((s for s in prices if s.startswith(symbol)), symbol)\n    if symbol not in",
        ),
    },
    "rate-over-http": {
        "Pass `timeout=timeout`": edit(", timeout=timeout", ""),
        "HTTPStatusError": edit("httpx2.HTTPError", "httpx2.TimeoutException"),
        "ConnectError": edit("httpx2.HTTPError", "httpx2.TimeoutException, httpx2.HTTPStatusError"),
        "error in the body. Your code raised `KeyError`": edit('body.get("result") != "success"', "False"),
        "Catch the `ValueError` from `json()`": edit(", ValueError", ","),
        "server's address": edit("ToolError(unavailable) from error", "ToolError(str(error))"),
        "Give `USD` as an example": edit(" such as USD", ""),
        "as it is for an unknown currency": edit(
            'body.get("result") != "success"', "False", 'not in body["rates"]', 'not in body.get("rates", {})'
        ),
        "The service is working, and the model asks for `'QAR'`": edit("latest/NPR", "latest/{target_currency}"),
    },
    "close-the-hole": {
        "which is the other user's": edit("def get_holdings():", "def get_holdings(user_id=user_id):"),
        "called with `who=": edit("def get_holdings():", "def get_holdings(*, who=user_id):", "get(user_id", "get(who"),
        "still asks for": edit('"properties": {}', '"properties": {"user_id": {"type": "string"}}'),
        "Use `accounts.get(user_id, {})`": edit("accounts.get(user_id, {})", "accounts[user_id]"),
        "no brackets": edit("definition, get_holdings", "definition, get_holdings()"),
        "Three users are logged in": edit(
            "    definition = {",
            "    global current\n    current = user_id\n    definition = {",
            "get(user_id",
            "get(current",
        ),
    },
    "sums-in-code": {
        "holds `{'HIDCL': 3}`": edit("round(shares * prices[symbol], 2)", "shares * prices[symbol]"),
        "Round to two places": edit("round(sum(values.values()), 2)", "sum(values.values())"),
        "holds `{'UPPER': 7}`": edit("prices[symbol], 2)", "prices[symbol], 1)"),
        "Multiply shares by price": edit("shares * prices[symbol]", "prices[symbol]"),
        "missing price as 0": edit("if symbol not in prices]", "if False]", "prices[symbol]", "prices.get(symbol, 0)"),
        "Put the symbol in the message": edit("{', '.join(missing)}", "a holding"),
    },
    "choose-the-cure": {
        "Is the result true?": edit('"A": "function"', '"A": "description"'),
        "Who did that sum": edit('"new tool"', '"function"'),
        "not always a fault": edit('"nothing"', '"function"'),
        "Compare the question with the call": edit('"description"', '"nothing"'),
        "Look for NHDL": edit('"E": "function"', '"E": "nothing"'),
        "Choose from": edit('"new tool"', '"prompt"'),
        "each of the letters": edit(', "E": "function"', ""),
    },
}
