"""What tokens cost, from the price list that ships inside genai-prices."""

from decimal import Decimal
from functools import cache

from kora_home.api import settings
from kora_home.api.wire import JSON

US_ONLY = 1.1  # the surcharge for inference kept in the US, which a workspace can make its default
# genai-prices' name for the price of each field of the API's `usage`.
_RATES = {
    "input_tokens": "input_mtok",
    "cache_creation_input_tokens": "cache_write_mtok",
    "cache_read_input_tokens": "cache_read_mtok",
    "output_tokens": "output_mtok",
}


def cost(usage: JSON, model: str) -> float:
    """The price in US dollars of one call's usage, on the model that `priced_as` names."""
    # The totals leave some steps out, such as a compaction, so the steps are added up as well.
    steps = sum(_cost(step, step.get("model") or model) for step in usage.get("iterations") or [])
    return max(steps, _cost(usage, model)) * (US_ONLY if usage.get("inference_geo") == "us" else 1)


def _cost(usage: JSON, model: str) -> float:
    from genai_prices import Usage, calc_price  # half a second, which a call that shows no cost need not pay

    read = usage.get("cache_read_input_tokens") or 0
    lifetimes = usage.get("cache_creation") or {}
    for_an_hour = lifetimes.get("ephemeral_1h_input_tokens") or 0
    for_five_minutes = lifetimes.get("ephemeral_5m_input_tokens") or 0
    written = max(usage.get("cache_creation_input_tokens") or 0, for_an_hour + for_five_minutes)
    counted = Usage(
        # Anthropic's input_tokens leaves cached tokens out, and genai-prices' includes them.
        input_tokens=(usage.get("input_tokens") or 0) + read + written,
        cache_read_tokens=read,
        cache_write_tokens=written,
        cache_write_1h_tokens=for_an_hour,
        output_tokens=usage.get("output_tokens") or 0,
    )
    return float(calc_price(counted, priced_as(model), provider_id="anthropic").total_price)


def rate(model: str, kind: str, prompt: int) -> float:
    """The dollars for a million tokens of one field of `usage`. Some models charge more when the prompt is long."""
    listed = getattr(_listed(model), _RATES[kind])
    if isinstance(listed, Decimal):
        return float(listed)
    return float(max((tier.price for tier in listed.tiers if prompt > tier.start), default=listed.base))


def priced_as(model: str) -> str:
    """The model itself if it is a Claude model with a known price, else the default model."""
    return model if _listed(model) else settings.DEFAULT_MODEL


@cache
def _listed(model: str) -> object | None:
    from genai_prices import Usage, calc_price

    try:
        return calc_price(Usage(), model, provider_id="anthropic").model_price
    except LookupError:
        return None


def dollars(amount: float) -> str:
    """An amount with as many decimals as its size deserves: $0.0007, $1.25, $12,400."""
    size = abs(amount)
    if round(size, 2) >= 100:
        figure = f"{size:,.0f}"
    elif round(size, 4) >= 0.1 or size == 0:
        figure = f"{size:.2f}"
    elif size >= 0.0001:
        figure = f"{size:.4f}".rstrip("0")
    else:
        figure = f"{Decimal(f'{size:.1g}'):f}"
    return f"{'-' if amount < 0 else ''}${figure}"
