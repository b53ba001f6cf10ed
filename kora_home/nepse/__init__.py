"""nepse-mitra, the Nepali finance assistant of lesson 10: sample data, tools and a stand-in for the rate service."""

from kora_home.nepse.sample import HOLDINGS, PRICES, RATES
from kora_home.nepse.service import rate_service
from kora_home.nepse.tools import ToolError, get_exchange_rate, get_nepse_price, holdings_tool, value_portfolio

__all__ = [
    "HOLDINGS",
    "PRICES",
    "RATES",
    "ToolError",
    "get_exchange_rate",
    "get_nepse_price",
    "holdings_tool",
    "rate_service",
    "value_portfolio",
]
