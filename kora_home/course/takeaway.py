"""The capstone's desk, saved as a script that runs outside the notebook."""

import ast
import builtins
import hashlib
import inspect
import linecache
import os
import pprint
import symtable
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from kora_home.content import CourseError
from kora_home.course.catalogue import lesson_of
from kora_home.grading.untouched import untouched

EXERCISE = "support-desk"
MARK = "# take_away() replaces this file only while the rest of it has this fingerprint: "

OpenDesk = Callable[..., Callable[[str], Any]]

OPENING = '''"""A support desk for Kora Home. Run this file with --help to see how to talk to it."""'''
# Everything is imported inside the function, where it cannot clash with one of the learner's names.
TERMINAL = '''
def talk_in_terminal(open_desk):
    """Hold one conversation, in a fresh shop, until the customer sends an empty line."""
    import argparse
    import contextlib
    import io
    import sys

    import anthropic

    from kora_home import Shop, connect
    from kora_home.shop import ShopError
    from kora_home.views.page import printable

    parser = argparse.ArgumentParser(description="Talk to the support desk.")
    parser.add_argument("customer", nargs="?", default="Amara", help="who is logged in: Amara, Jonah or Priya")
    parser.add_argument("--mode", choices=["offline", "local", "live"], help="default: KORA_MODE, or else offline")
    options = parser.parse_args()
    sys.stdout.reconfigure(errors="replace")
    screen, pieces, mid_line = sys.stdout, [], False

    def end_line():
        nonlocal mid_line
        screen.write("\\n" if mid_line else "")
        mid_line = False

    class OwnLine(io.TextIOBase):
        """Takes whatever is printed during a reply, such as its cost, and keeps it off the streamed line."""

        def write(self, text):
            end_line()
            return screen.write(text)

    def on_text(piece):
        nonlocal mid_line
        pieces.append(piece)
        mid_line = not piece.endswith("\\n")
        print(printable(piece), end="", file=screen, flush=True)

    def ask(prompt):
        end_line()
        try:
            with contextlib.redirect_stdout(screen):
                return input(prompt).strip()
        except EOFError:
            return ""

    def confirm(name, arguments):
        return ask(printable(f"Run {name} with {arguments}? [y/N] ")).lower() in ("y", "yes")

    def watch(request, send):
        """Start each round on a new line, and say why a request failed, since the desk only apologises."""
        end_line()
        try:
            response = send(request)
        except anthropic.APIConnectionError as error:
            print(f"The API could not be reached: {error}", file=sys.stderr)
            raise
        if response.status_code >= 400:
            print(printable(f"API error {response.status_code}: {response.text()}"), file=sys.stderr)
        return response

    try:
        client, shop = connect(mode=options.mode), Shop().login(options.customer)
    except ShopError:
        sys.exit(f"The shop has no customer called {options.customer!r}. Try Amara, Jonah or Priya.")
    except ValueError as error:
        sys.exit(str(error))
    reply = open_desk(client.with_middleware(watch), shop, confirm, on_text)
    print("Send an empty line to leave.")
    try:
        while message := ask(f"\\n{shop.customer}: "):
            pieces.clear()
            with contextlib.redirect_stdout(OwnLine()):
                answer = str(reply(message))
                if "".join(answer.split()) not in "".join("".join(pieces).split()):
                    print(printable(answer))
    except anthropic.AnthropicError as error:
        end_line()
        sys.exit(str(error))
    except KeyboardInterrupt:
        print()
'''


def is_unwritten(open_desk: object) -> bool:
    """Whether a desk is still the exercise's starter."""
    if not callable(open_desk):
        raise CourseError(f"That is {type(open_desk).__name__}. Pass `open_desk` itself, with no brackets after it.")
    return untouched(open_desk, "open_desk", lesson_of(EXERCISE).starter(EXERCISE))


def reference_desk() -> OpenDesk:
    """The exercise's own solution, as if its cell had been run."""
    source, name = lesson_of(EXERCISE).solution(EXERCISE), "<reference desk>"
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile(source, name, "exec"), names)
    return names["open_desk"]


def take_away(open_desk: OpenDesk, folder: str | os.PathLike[str] = ".") -> None:
    """Save a desk as my_desk.py, or under a numbered name if that file has been edited."""
    unwritten = is_unwritten(open_desk)
    text = script(reference_desk() if unwritten else open_desk)
    stem = "reference_desk" if unwritten else "my_desk"
    paths = (Path(folder) / f"{stem}{f'_{number}' if number > 1 else ''}.py" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path) or _is_unedited(path))
    path.write_text(f"{text}{MARK}{_fingerprint(text)}\n", encoding="utf-8")
    if unwritten:
        print("`open_desk` is not written yet, so this is the course's own desk.")
    if path.stem != stem:
        print(f"{stem}.py has been edited, so it stays as it is.")
    print(f"Saved {path.name}. Run it with: python {path.name} Amara")


def script(open_desk: OpenDesk) -> str:
    """A program made of the desk's cell, whatever that cell uses from others, and a conversation in the terminal."""
    if not _cell_of(open_desk):
        raise CourseError(
            "The desk's source cannot be found. Define it with `def` in a cell, run that cell, and pass `open_desk` "
            "itself, with no brackets after it."
        )
    parts: dict[str, None] = {}
    _gather(open_desk, parts, set())
    ending = f'if __name__ == "__main__":\n    talk_in_terminal({open_desk.__name__})\n'
    return "\n\n\n".join([OPENING, *parts, TERMINAL.strip(), ending])


def _gather(definition: Any, parts: dict[str, None], seen: set[str]) -> None:
    """Add a definition's cell to `parts`, after everything that the cell needs."""
    cell = _cell_of(definition)
    if cell in seen:
        return
    seen.add(cell)
    notebook = _function_of(definition).__globals__
    for name in _borrowed(cell):
        if name not in notebook:
            if not hasattr(builtins, name):
                raise CourseError(f"The desk uses `{name}`, which is not defined. Run the cell that defines it.")
        elif _cell_of(value := notebook[name]) and _function_of(value).__globals__ is notebook:
            _gather(value, parts, seen)
            if value.__name__ != name:
                parts[f"{name} = {value.__name__}"] = None
        else:
            parts[_statement(name, value)] = None
    parts[cell] = None


def _function_of(value: Any) -> Any:
    """A function as it was written, or a class's first method that has source."""
    candidates = vars(value).values() if isinstance(value, type) else [value]
    functions = [inspect.unwrap(each) for each in candidates if isinstance(each, FunctionType)]
    return next((each for each in functions if linecache.getlines(each.__code__.co_filename)), None)


def _cell_of(value: Any) -> str:
    """The cell that defined a function or a class, without the course's own commands; empty for anything else."""
    function = _function_of(value)
    if function is None or not value.__name__.isidentifier() or value.__qualname__ != value.__name__:
        return ""
    lines = list(linecache.getlines(function.__code__.co_filename))
    for statement in reversed(ast.parse("".join(lines)).body):
        match statement:
            case ast.Expr(ast.Call(ast.Name("check" | "hint" | "solution" | "show" | "chat" | "take_away"))):
                del lines[statement.lineno - 1 : statement.end_lineno]
    return "".join(lines).strip()


def _borrowed(cell: str) -> list[str]:
    """The global names that a cell reads but does not define."""

    def symbols(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
        yield from table.get_symbols()
        for child in table.get_children():
            yield from symbols(child)

    top = symtable.symtable(cell, "<cell>", "exec")
    own = {each.get_name() for each in top.get_symbols() if each.is_assigned() or each.is_imported()}
    used = {each.get_name() for each in symbols(top) if each.is_global() and each.is_referenced()}
    return sorted(used - own - {"__name__"})


def _statement(name: str, value: Any) -> str:
    """A line that gives a name its value: an import, or else plain data written out."""
    if isinstance(value, ModuleType):
        return f"import {value.__name__}" + (f" as {name}" if value.__name__ != name else "")
    # The course's names first, so that MODEL still follows KORA_MODEL in the script.
    for home in ("kora_home", "kora_home.assistant", getattr(value, "__module__", "")):
        original = getattr(value, "__name__", name)
        if home != "__main__" and getattr(sys.modules.get(home), original, ...) is value:
            return f"from {home} import {original}" + (f" as {name}" if original != name else "")
    with suppress(ValueError, SyntaxError):
        written = pprint.pformat(value, width=100, sort_dicts=False)
        if ast.literal_eval(written) == value:
            return f"{name} = {written}"
    raise CourseError(
        f"The desk's code uses `{name}` from another cell, and a {type(value).__name__} cannot be written into a "
        f"script. If the desk needs `{name}`, make it in the desk's cell. If it is only for trying the desk out, "
        "move those lines to a cell of their own."
    )


def _fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _is_unedited(path: Path) -> bool:
    """Whether a file is exactly as take_away left it."""
    try:
        text, _, fingerprint = path.read_text(encoding="utf-8").rpartition(MARK)
    except (OSError, UnicodeDecodeError):
        return False
    return fingerprint == f"{_fingerprint(text)}\n"
