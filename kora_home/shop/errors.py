"""The failures that are part of running a shop, as opposed to bugs."""


class ShopError(Exception):
    """The shop says no, in a message that is safe to show to a model and says what to do next."""


class NotFound(ShopError):
    """There is no such thing, or none that this customer may see."""
