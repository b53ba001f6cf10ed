"""From a lesson's source to its notebook."""

import hashlib
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from string import ascii_lowercase

import jupytext
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from kora_home.content import CourseError
from kora_home.course.catalogue import Lesson

_WIDGET = "application/vnd.jupyter.widget-view+json"


def notebook(lesson: Lesson, solved: bool = False) -> NotebookNode:
    """The lesson as a notebook with no outputs: the starter, or with every answer filled in."""
    cells = list(_cells(lesson, solved))
    seen: Counter[str] = Counter()
    for cell in cells:
        name = cell.metadata.pop("id", None) or hashlib.sha256(cell.source.encode()).hexdigest()[:10]
        cell.id = f"{name}-{seen[name]}" if seen[name] else name
        seen[name] += 1
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}, "kora": {"lesson": lesson.name}}
    return new_notebook(cells=cells, metadata=metadata)


@cache
def _read(source: str) -> list[NotebookNode]:
    return jupytext.reads(source, fmt="py:percent").cells


def _cells(lesson: Lesson, solved: bool) -> Iterator[NotebookNode]:
    for cell in _read(lesson.source):
        id = cell.metadata.get("exercise") or cell.metadata.get("quiz")
        tags = {"tags": cell.metadata.tags} if "tags" in cell.metadata else {}
        if not id:
            make = new_markdown_cell if cell.cell_type == "markdown" else new_code_cell
            yield make(cell.source, metadata=tags)
            continue
        exercise = lesson.exercises[id]
        answer = lesson.solution(id) if solved else lesson.starter(id)
        check = f'check("{id}", {exercise.name})'
        if exercise.kind == "quiz":
            options = [
                f"- **({a})** {option.text}" for a, option in zip(ascii_lowercase, exercise.options, strict=False)
            ]
            yield new_markdown_cell("\n".join([exercise.question, "", *options]), metadata={"id": f"question-{id}"})
            yield new_code_cell(f"{answer}\n{check}", metadata={"id": f"answer-{id}"})
        else:
            yield new_code_cell(answer, metadata={"id": f"answer-{id}", **tags})
            yield new_code_cell(check, metadata={"id": f"check-{id}", **tags})


def run(book: NotebookNode, name: str, skip: str = "skip-execution", **variables: str) -> None:
    """Run a notebook in replay mode, in an empty folder, with no key or course setting from this environment."""
    kept = {
        n: value for n, value in os.environ.items() if not n.startswith(("ANTHROPIC_", "KORA_")) or n == "KORA_CONTENT"
    }
    client = NotebookClient(
        book,
        timeout=600,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        skip_cells_with_tag=skip,
        shutdown_kernel="immediate",
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:  # the kernel is killed, so it can't remove its temporary files
            client.execute(cwd=scratch, env={**kept, "KORA_MODE": "replay", "TMPDIR": scratch, **variables})
        except CellExecutionError as error:
            raise CourseError(f"{name} stopped at a cell.\n{error}") from None


def preview(lesson: Lesson) -> NotebookNode:
    """The starter notebook with its replayed outputs."""
    book = notebook(lesson)
    run(book, lesson.name)
    book.metadata.language_info = {"name": "python"}
    for cell in book.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET, None)
        if "outputs" in cell:  # a preview has no kernel, so of a widget it keeps only the still picture
            cell.outputs = [output for output in cell.outputs if "data" not in output or any(output.data.values())]
    return book


def build(lesson: Lesson) -> None:
    """Write the preview, and the pictures that it shows."""
    book = preview(lesson)
    pictures = lesson.notebook.parent / "pictures"
    pictures.mkdir(parents=True, exist_ok=True)
    for picture in lesson.path.glob("pictures/*"):
        shutil.copy(picture, pictures)
    lesson.notebook.write_text(nbformat.writes(book) + "\n", encoding="utf-8", newline="\n")
