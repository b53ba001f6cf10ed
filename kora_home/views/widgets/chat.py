"""The chat's controls."""

import threading
from functools import partial

import anthropic
import ipywidgets as widgets

from kora_home.course.takeaway import OpenDesk
from kora_home.shop import Shop
from kora_home.views.page import note, render
from kora_home.views.widgets.conversation import ChatPane
from kora_home.views.widgets.live import Live

CUSTOMERS = ("Amara", "Jonah", "Priya")
_USE_THE_BUTTONS = "Click Approve or Decline above first. Typed words, even “yes”, approve nothing."


class Chat(Live):
    """A choice of customer, their conversation, and a box to type in."""

    def __init__(self, open_desk: OpenDesk, client: anthropic.Anthropic, shop: Shop, heading: str) -> None:
        self._begin = partial(ChatPane, open_desk, client, shop, self._changed)
        self.text, self.status = (
            f"{heading} The chat appears here when you run this cell in JupyterLab.",
            widgets.HTML(),
        )
        self.worker: threading.Thread | None = None
        self.customer = widgets.Dropdown(options=CUSTOMERS, description="You are")
        self.restart = widgets.Button(description="New conversation")
        self.message = widgets.Text(placeholder="Type a message, and press Enter", layout={"flex": "1"})
        self.send_button = widgets.Button(description="Send")
        self.conversation = self._begin(self.customer.value)
        self._holder = widgets.VBox([self.conversation])
        self.customer.observe(self._restart, "value")
        self.restart.on_click(self._restart)
        self.send_button.on_click(self._submit)
        self.message.on_msg(self._submit)  # the only message that a text box sends is that Enter was pressed
        self.message.observe(self._draw_status, "value")
        choosing, typing = widgets.HBox([self.customer, self.restart]), widgets.HBox([self.message, self.send_button])
        super().__init__(
            [widgets.HTML(note(heading)), choosing, self._holder, self.status, typing], layout={"max_width": "52rem"}
        )

    def _restart(self, _event: object) -> None:
        self.conversation.leave()
        self.conversation = self._begin(self.customer.value)
        self._holder.children, self.send_button.disabled = [self.conversation], False
        self._changed()

    def _changed(self) -> None:
        self._draw_status()
        self.keep()

    def _draw_status(self, _change: object = None) -> None:
        """Say why a message cannot be sent just now."""
        decision = self.conversation.decision
        if not (decision and decision.waiting):
            self.status.value = note("⏳ The desk is working…") if self.send_button.disabled else ""
        elif self.message.value.strip():
            self.status.value = render(
                "decision.html", heading="Not sent", colour="amber", description=_USE_THE_BUTTONS
            )
        else:
            self.status.value = ""

    def _submit(self, *_event: object) -> None:
        message, conversation = self.message.value.strip(), self.conversation
        if not message or self.send_button.disabled:
            return
        self.message.value, self.send_button.disabled = "", True
        self._draw_status()

        def work() -> None:
            conversation.say(message)
            if conversation is self.conversation:
                self.send_button.disabled = False
                self._changed()

        # The desk waits for a click, and a click can arrive only while the kernel's own thread is free.
        self.worker = threading.Thread(target=work, daemon=True)
        self.worker.start()
