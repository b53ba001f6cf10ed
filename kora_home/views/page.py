"""One look for everything drawn, always with a text form beside it."""

import re
import sys
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

# Accents only. Text keeps the theme's own colour and tints are translucent, so both themes stay legible.
COLOURS = {
    "blue": "#2f7fd1",
    "green": "#2a9461",
    "amber": "#c98300",
    "red": "#d64545",
    "violet": "#8a63d2",
    "grey": "#858585",
}

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Text with anything that a terminal would obey, or could not encode, written out."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def _prose(text: str) -> Markup:
    """Escaped text in which `backticks` mark code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


templates = Environment(
    loader=PackageLoader("kora_home.views"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters["prose"] = _prose
templates.globals["colours"] = COLOURS


def render(template: str, **values: Any) -> str:
    """One of views/templates as HTML. Every value is escaped, and dollar signs are not read as mathematics."""
    body = templates.get_template(template).render(**values)
    style = "max-width:52rem;line-height:1.45;color:var(--jp-content-font-color1,inherit)"
    return f'<div class="mathjax_ignore tex2jax_ignore" style="{style}">{printable(body)}</div>'


def small_print(text: str) -> str:
    """A line of small print as HTML."""
    return render("transcript.html", cards=[], footer=text)


def shell() -> Any:
    """The notebook's kernel, or None in a script or a terminal."""
    running = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return running if hasattr(running, "kernel") else None


def present(text: str, html: str | None = None, *, png: bytes | None = None) -> None:
    """Show the richest form that the reader can see: HTML or a picture in a notebook, and else text."""
    if shell() is None:
        print(printable(text))
        return
    from IPython.display import display

    forms = {"text/plain": printable(text), "text/html": html, "image/png": png}
    display({kind: form for kind, form in forms.items() if form}, raw=True)


def note(heading: str, *lines: str, colour: str = "blue", code: str = "") -> None:
    """Show a few sentences under a heading, after any code that they explain."""
    text = "\n".join(part for part in [heading, code, *lines] if part)
    present(text, render("note.html", colour=colour, heading=heading, lines=lines, code=code))
