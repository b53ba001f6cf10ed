"""Reading a notebook's code, and telling which lesson it is whatever an editor has done to its name and metadata."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kora_home.content import CourseError
from kora_home.course.catalogue import Lesson, lessons

SIZE_LIMIT = 50_000_000  # bytes
_IS_CODE = {"code": True, "markdown": False, "raw": False}
_CHECK = re.compile(r"""\bcheck\(\s*["']([\w-]+)["']""")


class Notebook(NamedTuple):
    """Each code cell by its number, as JupyterLab's status bar counts, and the lesson that the metadata names."""

    code: dict[int, str]
    claimed: object


def read(path: Path) -> Notebook:
    """A notebook without its outputs. It is not validated, since editors break the schema in harmless ways."""
    try:
        if (size := path.stat().st_size) > SIZE_LIMIT:
            raise CourseError(f"is over the size limit of {SIZE_LIMIT // 10**6} MB. Clear its outputs, and save it.")
        if not size:
            raise CourseError("is empty. Save it again, and hand in that copy.")
        data = path.read_bytes()
    except OSError as error:
        raise CourseError(f"cannot be read: {error.strerror}. Check its permissions, or copy it again.") from None
    try:
        document = json.loads(data)
        cells = enumerate(document["cells"], 1)
        code = {number: "".join(cell.get("source") or "") for number, cell in cells if _IS_CODE[cell["cell_type"]]}
        claimed = ((document.get("metadata") or {}).get("kora") or {}).get("lesson")
    except (ValueError, RecursionError) as error:
        raise CourseError(f"is damaged: it is not valid JSON ({error}). Save it again from JupyterLab.") from None
    except (AttributeError, KeyError, TypeError):
        raise CourseError("is not a notebook of format 4, with a list of cells. Save it from JupyterLab.") from None
    return Notebook({number: text.replace("\r\n", "\n") for number, text in code.items() if text.strip()}, claimed)


def recognise(notebook: Notebook, name: str) -> Lesson | None:
    """The one lesson with most signs: each exercise that it checks is one, and so are its metadata and its name."""
    checked = set(_CHECK.findall("\n".join(notebook.code.values())))
    signs = Counter[Lesson]()
    for each in lessons():
        signs[each] = len(checked & each.cells.keys()) + (each.name == notebook.claimed) + (each.name in name.lower())
    (best, most), (_, next_most) = signs.most_common(2)
    return best if most > next_most else None


@cache
def starter_code(lesson: Lesson) -> list[str] | None:
    """The code cells as they came, if the lesson has been built."""
    return list(read(lesson.notebook).code.values()) if lesson.notebook.exists() else None
