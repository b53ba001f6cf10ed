"""chat(): talk to a support desk as one of the shop's customers."""

from functools import partial

import anthropic
import ipywidgets as widgets

from kora_home.api.client import exchanges
from kora_home.content import CourseError
from kora_home.course.takeaway import OpenDesk, is_unwritten, reference_desk
from kora_home.shop import Shop
from kora_home.views.conversation import ChatPane
from kora_home.views.live import Live
from kora_home.views.page import small_print
from kora_home.views.transcript import Card

CUSTOMERS = ("Amara", "Jonah", "Priya")
_NOT_SENT = Card("Not sent", "Click Approve or Decline above first. Typed words, even “yes”, approve nothing.", "amber")


def chat(open_desk: OpenDesk, client: anthropic.Anthropic, shop: Shop) -> None:
    """Talk to a desk, or to the course's own if this one is still the starter, with a client from `connect()`."""
    exchanges(client)  # refuses a client that keeps no log
    if not isinstance(shop, Shop) or shop.customer is not None:
        raise CourseError("The chat logs each customer in itself. Pass a whole `Shop()`, with nobody logged in.")
    heading = "You are talking to your own desk."
    if is_unwritten(open_desk):
        open_desk, heading = reference_desk(), "`open_desk` is not written yet, so the course's own desk answers."
    Chat(open_desk, client, shop, heading).present()


class Chat(Live):
    """A choice of customer, their conversation, and a box to type in."""

    def __init__(self, open_desk: OpenDesk, client: anthropic.Anthropic, shop: Shop, heading: str) -> None:
        self._begin = partial(ChatPane, open_desk, client, shop, self._changed)
        self.text = f"{heading} The chat appears here when you run this cell in JupyterLab."
        self.customer = widgets.Dropdown(options=CUSTOMERS, description="You are")
        self.restart = widgets.Button(description="New conversation")
        self.conversation = self._begin(self.customer.value)
        self._holder = widgets.VBox([self.conversation])
        self.status = widgets.HTML()
        self.message = widgets.Text(placeholder="Type a message, and press Enter", layout={"flex": "1"})
        self.send_button = widgets.Button(description="Send")
        self.customer.observe(self._restart, "value")
        self.restart.on_click(self._restart)
        self.send_button.on_click(self._submit)
        self.message.on_msg(self._submit)  # the only message that a text box sends is that Enter was pressed
        self.message.observe(self._draw_status, "value")
        choosing, typing = widgets.HBox([self.customer, self.restart]), widgets.HBox([self.message, self.send_button])
        parts = [widgets.HTML(small_print(heading)), choosing, self._holder, self.status, typing]
        super().__init__(parts, layout={"max_width": "52rem"})

    def _restart(self, _event: object) -> None:
        self.conversation.leave()
        self.conversation = self._begin(self.customer.value)
        self._holder.children = [self.conversation]
        self._changed()

    def _submit(self, *_event: object) -> None:
        message = self.message.value.strip()
        if message and not self.conversation.busy:
            self.message.value = ""
            self.conversation.start(message)

    def _changed(self) -> None:
        self._draw_status()
        self.keep()

    def _draw_status(self, _change: object = None) -> None:
        """Say why a message cannot be sent just now."""
        self.send_button.disabled = self.conversation.busy
        if self.conversation.decision and self.conversation.decision.waiting:
            self.status.value = _NOT_SENT.html if self.message.value.strip() else ""
        else:
            self.status.value = small_print("⏳ The desk is working…") if self.conversation.busy else ""
