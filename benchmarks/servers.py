"""Real Ollama and llama.cpp servers on loopback, with the course's own weights."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx2
import jinja2
from gguf import GGUFReader

from kora_home import MODEL

# Ollama takes its own kind of template. The words round the tools are filled in from the one in the file.
MODELFILE = '''FROM ./model.gguf
TEMPLATE """<|start_of_role|>system<|end_of_role|>{{ .System }}{{ if .Tools }}
TOOLS_PREFIX{{ range .Tools }}
{{ json . }}{{ end }}TOOLS_SUFFIX{{ end }}<|end_of_text|>
{{ range .Messages }}{{ if eq .Role "tool" }}<|start_of_role|>user<|end_of_role|>
<tool_response>
{{ .Content }}
</tool_response><|end_of_text|>
{{ else if ne .Role "system" }}<|start_of_role|>{{ .Role }}<|end_of_role|>{{ .Content }}{{ if .ToolCalls }}<tool_call>
{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}
</tool_call>{{ end }}<|end_of_text|>
{{ end }}{{ end }}<|start_of_role|>assistant<|end_of_role|>"""
'''


@contextmanager
def running(program: str, weights: Path) -> Iterator[str]:
    """Yields the server's URL."""
    port = free_port()
    with tempfile.TemporaryDirectory() as home:
        settings = os.environ | {"HOME": home, "OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_NO_CLOUD": "1"}
        arguments = (
            ["serve"] if program == "ollama" else ["-m", str(weights), "--port", str(port), "-c", "8192", "--jinja"]
        )
        quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([program, *arguments], env=settings, **quiet) as server:
            try:
                wait_for(f"http://127.0.0.1:{port}/v1/models")
                if program == "ollama":
                    shutil.copy(weights, Path(home, "model.gguf"))
                    Path(home, "Modelfile").write_text(modelfile(weights), encoding="utf-8")
                    subprocess.run([program, "create", MODEL], env=settings, cwd=home, check=True, **quiet)
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()


def modelfile(weights: Path) -> str:
    """Ollama's recipe for Granite."""
    source = GGUFReader(weights).fields["tokenizer.chat_template"].contents()
    own: Any = jinja2.Template(source).make_module({"messages": [{"role": "user", "content": ""}]})
    text = MODELFILE.replace("TOOLS_PREFIX", own.tools_system_message_prefix)
    return text.replace("TOOLS_SUFFIX", own.tools_system_message_suffix)


def wait_for(url: str) -> None:
    """Wait for a server to be ready."""
    for _ in range(600):
        with suppress(httpx2.TransportError):
            if httpx2.get(url, trust_env=False).is_success:
                return
        time.sleep(0.1)
    raise TimeoutError(url)


def free_port() -> int:
    """A port for a server that cannot choose its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
