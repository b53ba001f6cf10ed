"""chat(): talk to a support desk as one of the shop's customers."""

import anthropic

from kora_home.api.client import exchanges
from kora_home.content import CourseError
from kora_home.course.takeaway import OpenDesk, is_unwritten, reference_desk
from kora_home.shop import Shop
from kora_home.views.widgets.chat import Chat


def chat(open_desk: OpenDesk, client: anthropic.Anthropic, shop: Shop) -> None:
    """Talk to a desk, or to the course's own if this one is still the starter, with a client from `connect()`."""
    exchanges(client)  # refuses a client that keeps no log
    if not isinstance(shop, Shop) or shop.customer is not None:
        raise CourseError("The chat logs each customer in itself. Pass a whole `Shop()`, with nobody logged in.")
    heading = "You are talking to your own desk."
    if is_unwritten(open_desk):
        open_desk, heading = reference_desk(), "`open_desk` is not written yet, so the course's own desk answers."
    Chat(open_desk, client, shop, heading).present()
