"""Serve the course's open model behind Ollama, on loopback. Needs `ollama` on the PATH, and downloads 270 MB once.

python scripts/open_model.py
"""

import os
import shutil
import socket
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx2
from huggingface_hub import snapshot_download

from kora_home.api.wire.exchange import OPEN_MODEL

NAME = "smollm2-135m-instruct"
MODELFILE = '''FROM ./weights
TEMPLATE """{{- range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
'''


@contextmanager
def open_model() -> Iterator[str]:
    """Run an Ollama server of our own that has the model, and yield its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    with tempfile.TemporaryDirectory() as home:
        weights = snapshot_download(OPEN_MODEL, allow_patterns=["model.safetensors", "*.json"], ignore_patterns=["*/*"])
        shutil.copytree(weights, Path(home, "weights"))  # Ollama does not follow the download cache's links
        Path(home, "Modelfile").write_text(MODELFILE, encoding="utf-8")
        settings = {**os.environ, "HOME": home, "OLLAMA_MODELS": home, "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
        with subprocess.Popen(
            ["ollama", "serve"], env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT
        ) as server:
            try:
                with httpx2.Client(transport=httpx2.HTTPTransport(retries=8), timeout=60) as http:
                    http.get(f"http://{host}").raise_for_status()
                subprocess.run(["ollama", "create", NAME], env=settings, cwd=home, check=True, capture_output=True)
                yield f"http://{host}"
            finally:
                server.terminate()


if __name__ == "__main__":
    with open_model() as address:
        print(
            f"Serving until Ctrl+C. In another terminal, set:\nKORA_BASE_URL={address}\nKORA_MODEL={NAME}", flush=True
        )
        threading.Event().wait()
