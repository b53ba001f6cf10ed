"""approve_or_decline(): two buttons for a call that waits for the customer."""

from kora_home.assistant import Assistant
from kora_home.content import CourseError
from kora_home.views.widgets.approval import Approval


def approve_or_decline(assistant: Assistant) -> None:
    """Show a paused assistant's conversation with two buttons. It returns at once, and a click resumes it."""
    if not isinstance(assistant, Assistant) or not assistant.pause:
        raise CourseError(
            "approve_or_decline() needs an assistant that waits: make it with Assistant(..., pause=True)."
        )
    Approval(assistant).present()
