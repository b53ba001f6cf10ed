"""Each solved lesson in a real kernel: Run All against a notebook that only imports its libraries, and its checks."""

import json
import re
import statistics
import sys

from nbformat.v4 import new_code_cell, new_notebook

from kora_home.course import build, catalogue

LIBRARIES = ["anthropic", "vcr", "jinja2", "jsonschema", "genai_prices", "ipywidgets", "pandas", "mcp", "babel.numbers"]
LIBRARIES += ["matplotlib.backends.backend_agg", "matplotlib.figure", "fastapi", "pytest"]

# Times every cell. Simulated pacing is switched off.
STOPWATCH = """
import json as _json, sys as _sys, time as _time
_times, _began, _sleep = [], [0.0], _time.sleep
_time.sleep = lambda seconds: None if _sys._getframe(1).f_code.co_name == "_paced" else _sleep(seconds)
get_ipython().events.register("pre_run_cell", lambda _: _began.append(_time.perf_counter()))
get_ipython().events.register("post_run_cell", lambda _: _times.append(_time.perf_counter() - _began[-1]))
"""
WAITS_FOR_A_SUBPROCESS = re.compile(r"stdio_client\(|shop_server\(|run_tests\(|subprocess\.")
REPORT = f"print(_json.dumps([_times[1:], [name for name in {LIBRARIES} if name in _sys.modules]]))"


def run(sources: list[str]) -> tuple[list[float], list[str]]:
    """The seconds that each cell took, and the libraries that were loaded by the end."""
    book = new_notebook(cells=[new_code_cell(source) for source in [STOPWATCH, *sources, REPORT]])
    build.run(book, "The benchmark")
    times, libraries = json.loads(book.cells[-1].outputs[0].text)
    return times, libraries


def main() -> None:
    print("Run All, seconds      lesson  imports  ratio   slowest check")
    for lesson in catalogue.chosen(sys.argv[1:]):
        sources = [cell.source for cell in build.notebook(lesson, solved=True).cells if cell.cell_type == "code"]
        whole, bare, checks = [], [], []
        for _ in range(3):
            times, libraries = run(sources)
            whole.append(sum(t for t, s in zip(times, sources, strict=True) if not WAITS_FOR_A_SUBPROCESS.search(s)))
            bare.append(sum(run([f"import {', '.join(libraries)}"])[0]))
            checks.append(max(taken for taken, source in zip(times, sources, strict=True) if 'check("' in source))
        ours, theirs, slowest = map(statistics.median, (whole, bare, checks))
        print(f"{lesson.name:<22}{ours:>6.2f}{theirs:>9.2f}{ours / theirs:>6.2f}x{slowest:>16.3f}")


if __name__ == "__main__":
    main()
