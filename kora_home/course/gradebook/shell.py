"""IPython without a kernel, running a cell one statement at a time."""

import ast
import asyncio
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import CodeType
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

# These only measure or silence the cell under them, so it is run as an ordinary one.
_WRAPPER = re.compile(r"\A(\s*)%%(?:time|capture|prun)\b.*")
# These bind no answer, and would be slow, wait for a person or change the teacher's installation.
_SKIPPED_LINES = ("timeit", "matplotlib", "pip", "conda", "mamba", "micromamba", "uv", "debug", "pdb", "sx", "system")
_SKIPPED_CELLS = ("timeit", "debug", "bash", "sh", "cmd", "script", "sx", "system", "!")


@dataclass(frozen=True)
class Statement:
    """One top-level statement, compiled."""

    line: int
    source: str
    code: CodeType

    @property
    def names(self) -> set[str]:
        """The global names that it mentions, in its functions too."""
        return {name for code in _nested(self.code) for name in code.co_names}


class Shell(InteractiveShell):
    """The notebook's namespace and magics, with shell commands skipped."""

    def statements(self, source: str) -> list[Statement]:
        """A cell's statements. Raises SyntaxError if Jupyter would."""
        python = self.transform_cell(_WRAPPER.sub(r"\1", source))
        name, lines = self.compile.cache(python), python.split("\n")
        with self.compile.extra_flags(ast.PyCF_ALLOW_TOP_LEVEL_AWAIT):
            return [
                Statement(
                    node.lineno,
                    "\n".join(lines[node.lineno - 1 : node.end_lineno]),
                    self.compile(ast.Module([node], []), name, "exec"),  # type: ignore[arg-type]
                )
                for node in ast.parse(python, name).body
            ]

    def execute(self, statement: Statement) -> None:
        """Run a statement, awaiting it if need be."""
        with self.builtin_trap:
            result = eval(statement.code, self.user_ns)
            if statement.code.co_flags & inspect.CO_COROUTINE:
                self._loop.run_until_complete(result)

    @cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.new_event_loop()

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        return None if magic_name in _SKIPPED_LINES else super().run_line_magic(magic_name, line, _stack_depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        return None if magic_name in _SKIPPED_CELLS else super().run_cell_magic(magic_name, line, cell)

    def system(self, cmd: str) -> None:
        """Skip `!command`."""

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> list[str]:
        """Skip `lines = !command`."""
        return []

    def ask_exit(self) -> NoReturn:
        """What `exit()` and `quit()` call."""
        raise SystemExit


def shell() -> Shell:
    """This process's shell, which keeps no history."""
    return Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
