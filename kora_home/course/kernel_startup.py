"""Advice on a notebook's commonest errors. Run by each kernel that `kora start` opens, and on importing `check`."""

import sys


def _kora_advice(result: object) -> None:
    import re

    import kora_home

    error = getattr(result, "error_in_exec", None)
    if isinstance(error, TypeError | AttributeError) and "ellipsis" in str(error):
        print("An exercise that this cell uses still has a `...` in it. Fill that in, and run its cell.")
    if isinstance(error, UnboundLocalError):
        print("Give it a value in the function first. For an outer function's variable, add `nonlocal` and its name.")
        return
    if not isinstance(error, NameError):
        return
    name, cell = str(error.name), result.info.raw_cell  # type: ignore[attr-defined]
    imports_ran = "check" in sys.modules["IPython"].get_ipython().user_ns
    if len(name) == 1 and re.search(rf"(quiz_\w+ *=|check\(.*,)[ (]*{name}\b", cell):
        print(f'Put the letter in quotes: "{name}"')
    elif re.search(rf"\b(check|hint|solution)\( *{name}\b", cell):
        print('Put the exercise\'s id first, in quotes, such as "two-calls".')
    elif name == "progress" or (imports_ran and name in dir(kora_home)):
        print(f"Import it first: from kora_home import {name}")
    else:
        print("If an earlier cell defines that name, choose Run ▸ Run All Above Selected Cell, then try again.")


def _kora_advise() -> None:
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if shell and not hasattr(shell, "kora_advice"):
        shell.kora_advice = _kora_advice
        shell.events.register("post_run_cell", _kora_advice)


_kora_advise()
