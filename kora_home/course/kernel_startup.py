"""Run in each kernel that `kora start` opens: says what to do about the two errors that skipping a cell causes."""

import sys


def _kora_advice(result: object) -> None:
    error = getattr(result, "error_in_exec", None)
    if isinstance(error, NameError):
        print("If an earlier cell defines that name, choose Run ▸ Run All Above Selected Cell, then try again.")
    elif isinstance(error, TypeError | AttributeError) and "ellipsis" in str(error):
        print("An exercise that this cell uses still has a `...` in it. Fill that in, and run its cell.")


if "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
    sys.modules["IPython"].get_ipython().events.register("post_run_cell", _kora_advice)
