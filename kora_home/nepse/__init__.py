"""nepse-mitra, the Nepali finance assistant of lesson 10: sample data, tools and an imitation of the rate service."""

from kora_home.nepse.sample import HOLDINGS, PRICES, RATES
from kora_home.nepse.service import SAMPLE_URL, rate_client, rate_service
from kora_home.nepse.tools import ToolError, get_exchange_rate, get_nepse_price, holdings_tool, value_portfolio

__all__ = [
    "HOLDINGS",
    "PRICES",
    "RATES",
    "SAMPLE_URL",
    "ToolError",
    "get_exchange_rate",
    "get_nepse_price",
    "holdings_tool",
    "rate_client",
    "rate_service",
    "value_portfolio",
]
