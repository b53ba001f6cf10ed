"""The base of every widget: it keeps a still picture of itself, for when no kernel stands behind it."""

from collections.abc import Iterator

import ipywidgets as widgets
from IPython.display import DisplayHandle, display

from kora_home.views.page import printable, render, shell


class Live(widgets.VBox):  # type: ignore[misc]
    """A widget that is shown with a second output, its picture. The picture's style sheet hides one of the two."""

    text = ""  # the widget for a terminal or a screen reader
    _picture: DisplayHandle | None = None

    def present(self) -> None:
        """Show the widget, or print its text outside a notebook."""
        if shell() is None:
            print(printable(self.text))
            return
        self.add_class("kora-live")
        shell().observe(lambda _: self.close(), "exit_now")  # JupyterLab marks a restart, but not a shutdown
        display(self, exclude=["text/plain"])  # the picture has the text
        self._picture = display(self._still(), raw=True, display_id=True)

    def keep(self) -> None:
        """Bring the picture up to date, so that saving the notebook saves what is on screen."""
        if self._picture:
            self._picture.update(self._still(), raw=True)

    def _still(self) -> dict[str, str]:
        parts = list(_visible(self))
        settings = [
            (part.description, "✓" if part.value is True else str(getattr(part, "label", part.value)))
            for part in parts
            if getattr(part, "value", None) and part.description
        ]
        pages = [part.value for part in parts if isinstance(part, widgets.HTML)]
        return {"text/plain": printable(self.text), "text/html": render("still.html", settings=settings, pages=pages)}


def _visible(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from _visible(child)
