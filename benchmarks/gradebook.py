"""Time `kora check` on a class: beside `nbgrader autograde`, or at growing sizes.

python -m benchmarks.gradebook compare [--learners 30] [--nbgrader PATH] [--quick]
python -m benchmarks.gradebook scale [--sizes 30 100 300]
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import nbformat
import psutil
from nbformat import NotebookNode

from kora_home.course import build, catalogue

TARGET = 20
QUICK = 5  # notebooks for nbgrader


def submission(lesson: catalogue.Lesson, learner: int, for_nbgrader: bool = False) -> NotebookNode:
    """The solved lesson, with one answer left as it came by all but the first of every few learners."""
    book = build.notebook(lesson, solved=True)
    ids = [None, *lesson.cells]
    skipped = ids[learner % len(ids)]
    cells = []
    for cell in book.cells:
        id = cell.id.removeprefix("answer-")
        if id in lesson.cells:
            cell.source = lesson.starter(id) if id == skipped else lesson.solution(id)
            check = f'check("{id}", {lesson.exercises[id].name})'
            test = nbformat.v4.new_code_cell(f"assert {check}.passed" if for_nbgrader else check, id=f"check-{id}")
            if for_nbgrader:
                shared = {"schema_version": 3, "task": False}
                cell.metadata.nbgrader = dict(shared, grade_id=cell.id, solution=True, grade=False, locked=False)
                test.metadata.nbgrader = dict(shared, grade_id=test.id, solution=False, grade=True, locked=True)
                test.metadata.nbgrader["points"] = 1
            cells += [cell, test]
        elif not cell.id.startswith("check-"):
            cells.append(cell)
    book.cells = cells
    return book


def save(book: NotebookNode, path: Path) -> None:
    """Write a notebook, and the folders above it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(book, path)


def read_rows(path: Path) -> list[dict[str, str]]:
    """A CSV file's rows."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def kora(lesson: catalogue.Lesson, learners: int, watch_memory: bool = False) -> tuple[float, float, dict[str, int]]:
    """Seconds from start to exit, the peak resident megabytes of all its processes together, and the scores."""
    with tempfile.TemporaryDirectory() as scratch:
        home, marks = Path(scratch, "class"), Path(scratch, "marks.csv")
        for learner in range(learners):
            save(submission(lesson, learner), home / f"learner{learner}" / lesson.notebook.name)
        command = [sys.executable, "-m", "kora_home", "check", str(home), "--csv", str(marks)]
        peak, start = 0.0, time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as grader:
            while watch_memory and grader.poll() is None:
                with suppress(psutil.Error):
                    family = [process := psutil.Process(grader.pid), *process.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family) / 10**6)
                with suppress(subprocess.TimeoutExpired):
                    grader.wait(0.1)
        seconds = time.perf_counter() - start
        scores = Counter(row["learner"] for row in read_rows(marks) if row["status"] == "passed")
    total = len(lesson.cells)
    if scores != {f"learner{n}": total - bool(n % (total + 1)) for n in range(learners)}:
        sys.exit(f"kora check gave the wrong scores: {scores}")
    return seconds, peak, dict(scores)


def nbgrader(executable: str, lesson: catalogue.Lesson, learners: int) -> tuple[float, dict[str, int]]:
    """Seconds for `nbgrader autograde` alone, on the same cells and checks in this environment, and the scores."""
    with tempfile.TemporaryDirectory() as scratch:
        home, name = Path(scratch), lesson.notebook.name
        kernel = home / "kernels" / "python3" / "kernel.json"
        kernel.parent.mkdir(parents=True)
        arguments = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        kernel.write_text(json.dumps({"argv": arguments, "display_name": "", "language": "python"}), encoding="utf-8")
        (home / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'kora'\n", encoding="utf-8")
        save(submission(lesson, 0, for_nbgrader=True), home / "source" / "work" / name)
        for learner in range(learners):
            save(submission(lesson, learner, True), home / "submitted" / f"learner{learner}" / "work" / name)
        search = os.pathsep.join([str(Path(executable).parent), os.environ["PATH"]])  # it runs its own alembic
        environment = os.environ | {"JUPYTER_PATH": scratch, "KORA_MODE": "offline", "PATH": search}

        def run(*words: str) -> float:
            start = time.perf_counter()
            done = subprocess.run([executable, *words], cwd=home, env=environment, capture_output=True)
            if done.returncode:
                sys.exit(done.stderr.decode(errors="replace"))
            return time.perf_counter() - start

        run("generate_assignment", "work")
        seconds = run("autograde", "work")
        run("export")
        return seconds, {row["student_id"]: int(float(row["score"])) for row in read_rows(home / "grades.csv")}


def compare(lesson: catalogue.Lesson, learners: int, executable: str, quick: bool) -> None:
    """Print both graders' time per notebook, and the ratio. nbgrader uses one core, so kora is also held to one."""
    found = shutil.which(executable) or sys.exit(f"There is no {executable}. Install it apart, and pass --nbgrader.")
    theirs, their_scores = nbgrader(str(Path(found).absolute()), lesson, QUICK if quick else learners)
    if quick:  # its time is a start-up and then so much a notebook, and two sizes tell them apart
        first, _ = nbgrader(str(Path(found).absolute()), lesson, 1)
        theirs = first + (theirs - first) / (QUICK - 1) * (learners - 1)
        print(f"nbgrader's time is extrapolated from classes of 1 and {QUICK}")
    ours, _, our_scores = kora(lesson, learners)
    if not their_scores.items() <= our_scores.items():
        sys.exit(f"The graders disagree: {our_scores} against {their_scores}")
    timings = {"kora check, every core": ours}
    if sys.platform == "linux":
        psutil.Process().cpu_affinity(sorted(os.sched_getaffinity(0))[:1])
        timings["kora check, 1 core"] = kora(lesson, learners)[0]
    print(f"{learners} notebooks of {lesson.name}, start-up included; both graders gave the same scores")
    print(f"{'nbgrader autograde':<24}{theirs / learners:6.2f} s a notebook")
    for name, seconds in timings.items():
        print(f"{name:<24}{seconds / learners:6.2f} s a notebook, {theirs / seconds:.1f}x as fast (target {TARGET}x)")


def scale(lesson: catalogue.Lesson, sizes: list[int]) -> None:
    """Print the time and the peak memory for each size of class."""
    print("notebooks  seconds  s a notebook  peak MB (shared pages counted in every process)")
    for size in sizes:
        seconds, peak, _ = kora(lesson, size, watch_memory=True)
        print(f"{size:9}{seconds:9.1f}{seconds / size:14.3f}{peak:9.0f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", choices=["compare", "scale"])
    parser.add_argument("--lesson", default="03")
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--nbgrader", default="nbgrader", help="its executable, if that is not on PATH")
    parser.add_argument("--quick", action="store_true", help="give nbgrader a few notebooks, and extrapolate")
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 100, 300])
    options = parser.parse_args()
    if options.run == "compare":
        compare(catalogue.lesson(options.lesson), options.learners, options.nbgrader, options.quick)
    else:
        scale(catalogue.lesson(options.lesson), options.sizes)
