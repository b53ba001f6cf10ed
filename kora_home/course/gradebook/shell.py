"""IPython without a kernel."""

from collections.abc import Callable
from types import CodeType
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

# These would be slow, need a person or a browser, or reach outside the notebook's process.
_INSTALLERS = {"pip", "conda", "mamba", "micromamba", "uv"}
_SKIPPED_LINES = {"timeit", "matplotlib", "autosave", "clear", "debug", "pdb", *_INSTALLERS}
_SKIPPED_CELLS = {"timeit", "debug", "bash", "sh", "cmd", "script", "sx", "system", "!"}


class Shell(InteractiveShell):
    """Runs cells as a kernel does, but skips shell commands."""

    before_statement: Callable[[], None] = staticmethod(lambda: None)

    async def run_code(self, code_obj: CodeType, result: Any = None, *, async_: bool = False) -> Any:
        self.before_statement()
        return await super().run_code(code_obj, result, async_=async_)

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
    """This process's shell, which stores no history and spends no time on tracebacks."""
    config = Config({"HistoryManager": {"enabled": False}})
    return Shell.instance(config=config, xmode="Minimal", display_page=True)
