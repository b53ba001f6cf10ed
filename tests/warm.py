"""What tests/kernels.py loads before it forks."""

import gc
import os
from importlib import import_module

from kora_home import MODEL, connect

os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"  # as a kernel sets it
for name in (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "pandas",
    "matplotlib.figure",
    "mcp.server",
    "kora_home.grading",
):
    import_module(name)
connect(replies=["Hello."]).messages.create(model=MODEL, max_tokens=9, messages=[{"role": "user", "content": "Hi."}])
gc.freeze()
