"""Money is whole cents inside the shop, because floats cannot add up euros exactly."""

import math

from kora_home.shop.errors import ShopError

MAX_EUROS = 1_000_000


def to_cents(euros: float) -> int:
    """A positive amount of euros as whole cents."""
    if isinstance(euros, bool) or not isinstance(euros, int | float) or not 0 < euros <= MAX_EUROS:
        raise ShopError(f"The amount must be a number of euros above 0 and up to {MAX_EUROS:,}, such as 12.50.")
    cents = round(euros * 100)
    if not math.isclose(cents, euros * 100, rel_tol=1e-12):
        raise ShopError("The amount must be in whole cents. Give at most two decimal places, such as 12.50.")
    return cents
