"""The lessons and the glossary as pages to read, built by Zensical from the stored notebooks."""

import html
import re
import shutil
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from kora_home.content import folder, write_whole
from kora_home.course.catalogue import lessons
from kora_home.site import limits
from kora_home.site.tools import PYTHON, run

_templates = Environment(loader=PackageLoader("kora_home.site"), undefined=StrictUndefined, trim_blocks=True)


def write(scratch: Path) -> Path:
    """Build the pages, and give their folder."""
    shutil.copytree(folder("notebooks") / "pictures", scratch / "docs" / "pictures")
    texts = {f"docs/{lesson.name}.md": _render("lesson.md", lesson=lesson) for lesson in lessons()}
    texts["docs/glossary.md"] = _linked((folder("notebooks") / "glossary.md").read_text(encoding="utf-8"))
    texts |= {name: _render(Path(name).name) for name in ("zensical.toml", "docs/index.md", "docs/course.css")}
    for name, text in texts.items():
        write_whole(scratch / name, text.encode())
    run(*PYTHON, "zensical", "build", cwd=scratch, failure="The pages could not be built.")
    return scratch / "site"


def _render(template: str, **values: Any) -> str:
    return _templates.get_template(template).render(
        lessons=lessons(), limits=limits, linked=_linked, shown=_shown, **values
    )


def _linked(prose: str) -> str:
    """Markdown whose links to notebooks lead to their pages."""
    return re.sub(r"(\]\([\w-]+)\.ipynb(#[^)]*)?\)", lambda link: f"{link[1]}.md{(link[2] or '').lower()})", prose)


def _shown(output: dict[str, Any]) -> str:
    """A stored output as HTML, in which nothing can be taken for Markdown's code fences."""
    forms = limits.forms(output)
    text = html.escape(forms.get("text/plain", ""))
    if "image/png" in forms:
        return f'<img alt="{text}" src="data:image/png;base64,{forms["image/png"].strip()}">'
    return forms.get("text/html", f"<pre>{text}</pre>").replace("```", "&#96;" * 3).replace("~~~", "&#126;" * 3)
