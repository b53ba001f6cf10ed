"""What tests/kernels.py loads before it forks."""

import gc
import os
from importlib import import_module

from kora_home import MODEL, connect

gc.set_threshold(50_000)
os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"  # as a kernel sets it
for name in (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "pandas",
    "matplotlib.figure",
    "mcp.server",
    "fastapi",
    "ipywidgets",
    "pytest",
    "vcr",
    "kora_home.assistant",
    "kora_home.grading",
    "kora_home.views.feedback",
    "kora_home.views.transcript",
):
    import_module(name)
connect(replies=["Hello."]).messages.create(model=MODEL, max_tokens=9, messages=[{"role": "user", "content": "Hi."}])
gc.freeze()
