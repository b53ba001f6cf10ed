"""Reading the cells of a notebook that someone handed in."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kora_home.content import CourseError

SIZE_LIMIT = 50_000_000  # bytes
_IS_CODE = {"code": True, "markdown": False, "raw": False}


@dataclass(frozen=True)
class Cell:
    """A cell, numbered from the top of its notebook as JupyterLab's status bar does."""

    number: int
    source: str
    is_code: bool
    id: object


@dataclass(frozen=True)
class Notebook:
    """All that grading takes from a file: its cells, and the lesson that its metadata names."""

    cells: list[Cell]
    lesson: object

    @property
    def code(self) -> list[str]:
        """The source of each code cell that holds any."""
        return [cell.source.strip() for cell in self.cells if cell.is_code and cell.source.strip()]


def read(path: Path) -> Notebook:
    """A notebook without its outputs. It is not validated, since editors break the schema in harmless ways."""
    document = _document(path)
    if not isinstance(document, dict) or not isinstance(document.get("cells"), list):
        raise CourseError("is not a notebook of format 4: it has no list of cells. Save it again from JupyterLab.")
    cells = []
    for number, cell in enumerate(document["cells"], 1):
        try:
            source = "".join(cell.get("source") or "").replace("\r\n", "\n")
            cells.append(Cell(number, source, _IS_CODE[cell["cell_type"]], cell.get("id")))
        except (AttributeError, KeyError, TypeError):
            raise CourseError(f"is damaged: cell {number} is not code or text. Hand in another copy.") from None
    try:
        return Notebook(cells, document["metadata"]["kora"]["lesson"])
    except (KeyError, TypeError):
        return Notebook(cells, None)


def _document(path: Path) -> Any:
    try:
        size = path.stat().st_size
        if size > SIZE_LIMIT:
            raise CourseError(f"is over the size limit of {SIZE_LIMIT // 10**6} MB. Clear its outputs, and save it.")
        if not size:
            raise CourseError("is empty. Save it again, and hand in that copy.")
        data = path.read_bytes()
    except OSError as error:
        raise CourseError(f"cannot be read: {error.strerror}. Check its permissions, or copy it again.") from None
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise CourseError(f"is damaged: it is not valid JSON ({error}). Save it again from JupyterLab.") from None
