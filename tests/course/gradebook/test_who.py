"""Whose notebook is whose."""

import io
import os
import zipfile
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kora_home.content import CourseError
from kora_home.course.gradebook import files as handed_in
from kora_home.course.gradebook.collecting import collect
from tests.course.gradebook.notebooks import hand_in

THREE, FOUR = "03-two-calls.ipynb", "04-the-loop.ipynb"
WORKSPACE, PROGRESS = ".kora/workspace.json", ".kora/progress/format-1/two-calls.passed"
CANVAS = [
    f"ngzoe_12346_679_{THREE}",
    "oseiamara_LATE_12345_678_03-two-calls-1.ipynb",
    "oseiamara_LATE_12345_680_mine-1.py",
]
MOODLE = [
    f"Zoë Ng_71_assignsubmission_file/{THREE}",
    "Zoë Ng_71_assignsubmission_onlinetext/onlinetext.html",
    f"Sam Lee_72_assignsubmission_file_/{THREE}",
    f"Sam Lee_73_assignsubmission_file_{THREE}",
]


def zipped(files, **options):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", **options) as archive:
        for name, content in (files if isinstance(files, dict) else dict.fromkeys(files, b"{}")).items():
            archive.writestr(name, content)
    return data.getvalue()


def lay_out(tmp_path, files):
    for name, content in (files if isinstance(files, dict) else dict.fromkeys(files, b"{}")).items():
        hand_in(tmp_path / "class" / name, content)
    (tmp_path / "scratch").mkdir()


def found(tmp_path, files, pattern="class"):
    lay_out(tmp_path, files)
    return collect(sorted(tmp_path.glob(pattern)), tmp_path / "scratch")


def notebooks_of(learners):
    return {name: sum(file.is_work for file in files) for name, files in learners.items()}


CLASSES = [
    ([f"Amara/week1/{THREE}", f"Amara/week2/{THREE}", f"Zoe/{THREE}"], {"Amara": 2, "Zoe": 1}),
    ([f"a/kora-course/{THREE}", f"b/work/{THREE}", "c/essay.pdf"], {"a": 1, "b": 1, "c": 0}),
    ([THREE, PROGRESS, f"a/{THREE}", f"b/{THREE}"], {"a": 1, "b": 1, "class": 1}),
    ([f"a/{THREE}", f"a/.ipynb_checkpoints/{THREE}", f"__MACOSX/a/{THREE}", f"b/{THREE}"], {"a": 1, "b": 1}),
    ([f"a/{THREE}", f"a/{WORKSPACE}", f"a/backups/1/{THREE}", f"b/backups/{THREE}"], {"a": 1, "b": 1}),
    (["amara.ipynb", "zoe.ipynb", "marks.csv"], {"amara.ipynb": 1, "zoe.ipynb": 1}),
    ([THREE, "03-two-calls (1).ipynb"], {"class": 1, "03-two-calls (1).ipynb": 1}),
    (["hw_03_1_amara.ipynb", "hw_03_2_zoe.ipynb"], {"hw_03_1_amara.ipynb": 1, "hw_03_2_zoe.ipynb": 1}),
    (CANVAS, {"ngzoe": 1, "oseiamara": 1}),
    ([f"lee_101_201_{THREE}", f"lee_102_202_{FOUR}", "bo_103_text.html"], {"lee (101)": 1, "lee (102)": 1, "bo": 0}),
    (MOODLE, {"Zoë Ng": 1, "Sam Lee (72)": 1, "Sam Lee (73)": 1}),
    (["cs_101_2027_amara.ipynb", "cs_101_2027_zoe.ipynb"], {"cs_101_2027_amara.ipynb": 1, "cs_101_2027_zoe.ipynb": 1}),
    ({"a/kora-course.zip": zipped([f"kora-course/{THREE}"]), "b.zip": zipped([THREE, FOUR])}, {"a": 1, "b": 2}),
    ({"a.zip": zipped([THREE]), f"a/{THREE}": b"{}"}, {"a": 1, "a.zip": 1}),
    ({"ngzoe_123_456_work.zip": zipped([THREE, FOUR]), f"bo_124_457_{THREE}": b"{}"}, {"ngzoe": 2, "bo": 1}),
    ([f"a/{THREE}", f"a/{FOUR}", "a/run_100_200_x.csv", "a/run_101_200_x.csv", f"b/{THREE}"], {"a": 2, "b": 1}),
    ([f"Zoe/{CANVAS[0]}", f"Sam (2)/{THREE}"], {"Zoe": 1, "Sam (2)": 1}),
    ([THREE, f"class/{THREE}"], {"class": 1, "class/.": 1}),
    (MOODLE[:1], {"Zoë Ng": 1}),
    (["cs_101_2027_a.ipynb", "cs_101_2028_b.ipynb"], {"cs_101_2027_a.ipynb": 1, "cs_101_2028_b.ipynb": 1}),
    (["ng_101_201_a.ipynb", "ng_101_202_b.ipynb", "bo_102_203_a.ipynb"], {"ng": 2, "bo": 1}),
    ([f"ng_101_201_{THREE}", "ng_101_202_04-the-loop-1.ipynb"], {"ng": 2}),
    (["ng_101_201_a.ipynb", "ng_101_202_helper.py"], {"ng": 1}),
    (["marks.csv", *(f"in/submissions/{name}" for name in CANVAS)], {"ngzoe": 1, "oseiamara": 1}),
    (
        [f"{n}/{name}" for n in "xy" for name in CANVAS],
        {"x/ngzoe": 1, "x/oseiamara": 1, "y/ngzoe": 1, "y/oseiamara": 1},
    ),
    ({"all.zip": zipped(MOODLE[:3]), f"a/{THREE}": b"{}"}, {"all.zip/Zoë Ng": 1, "all.zip/Sam Lee": 1, "a": 1}),
    ([THREE, WORKSPACE, "pictures/a.svg", f"a/{THREE}", f"b/{THREE}", "c/a.pdf"], {"class": 1, "a": 1, "b": 1, "c": 0}),
    ({"a.ZIP": zipped([THREE]), f"b/{THREE}": b"{}"}, {"a": 1, "b": 1}),
]


@pytest.mark.parametrize("pattern", ["class", "class/*"])
@pytest.mark.parametrize(("files", "expected"), CLASSES, ids=range(len(CLASSES)))
def test_a_class_has_the_same_learners_however_it_is_named(tmp_path, files, expected, pattern):
    assert notebooks_of(found(tmp_path, files, pattern)[0]) == expected


@pytest.mark.parametrize("wrapper", ["", "export/"])
@pytest.mark.parametrize("case", [0, 1, 5, 8, 10, 12, 14, 18])
def test_a_class_may_be_zipped(tmp_path, case, wrapper):
    files, expected = CLASSES[case]
    files = files if isinstance(files, dict) else dict.fromkeys(files, b"{}")
    download = {"all.zip": zipped({wrapper + name: content for name, content in files.items()})}
    assert notebooks_of(found(tmp_path, download, "class/all.zip")[0]) == expected


@pytest.mark.parametrize(
    ("files", "pattern", "expected"),
    [
        ([f"monday/amara/{THREE}", f"monday/zoe/{FOUR}"], "class/monday", {"amara": 1, "zoe": 1}),
        ([f"{who}/week{n}/{THREE}" for who in "ab" for n in (1, 2)], "class", {"a": 2, "b": 2}),
        ([f"{week}/{CANVAS[0]}" for week in "xy"], "class/*/*", {"x/ngzoe": 1, "y/ngzoe": 1}),
        ([THREE, PROGRESS, f"a/{THREE}"], "class", {"a": 1, "class": 1}),
        ([THREE, WORKSPACE, f"in/a/{THREE}", f"in/b/{THREE}", f"c/{THREE}"], "class", {"class": 1, "in": 2, "c": 1}),
        ([THREE, WORKSPACE, f"in/a/{THREE}", f"in/b/{THREE}"], "class", {"class": 1, "in/a": 1, "in/b": 1}),
        (
            [THREE, WORKSPACE, *(f"in/{name}" for name in CANVAS)],
            "class",
            {"class": 1, "in/ngzoe": 1, "in/oseiamara": 1},
        ),
        ({"a.zip": zipped([THREE, WORKSPACE, f"done/{FOUR}"])}, "class/a.zip", {"a": 2}),
        ([f"a/course/{THREE}", f"a/course/old/{THREE}"], "class", {"a": 2}),
        ([f"a/x/{THREE}", f"a/y/{FOUR}", f"b/course/{THREE}"], "class", {"a": 2, "b": 1}),
        ([THREE, WORKSPACE, "Untitled.ipynb", f"old/{THREE}", f"backups/1/{THREE}"], "class", {"class": 3}),
        ([THREE, FOUR, "03-two-calls.new-1a2b3c.ipynb", "data/a.csv"], "class", {"class": 3}),
        (
            [f"{who}/course/{name}" for who in "ab" for name in (THREE, WORKSPACE, "x.ipynb")],
            "class/*/course",
            {"a/course": 2, "b/course": 2},
        ),
        ([f"a/{THREE}", f"a/{FOUR}", f"b/{THREE}"], "class/*/*.ipynb", {"a": 2, "b": 1}),
        ([THREE, WORKSPACE, "Untitled.ipynb", "run_100_200_x.csv"], "class", {"class": 2}),
        ([THREE, WORKSPACE, *CANVAS[:2]], "class", {"class": 1, "ngzoe": 1, "oseiamara": 1}),
        (["a/work.ipynb", "a/more.ipynb"], "class/a/work.ipynb", {"a": 1}),
        ({"amara.zip": zipped([f"kora-course/{THREE}", f"kora-course/{FOUR}"])}, "class/amara.zip", {"amara": 2}),
    ],
)
def test_other_paths(tmp_path, files, pattern, expected):
    assert notebooks_of(found(tmp_path, files, pattern)[0]) == expected


@pytest.mark.parametrize(
    ("files", "pattern", "cause"),
    [
        ([f"monday/amara/{THREE}", f"monday/zoe/{FOUR}"], "class", "monday has notebooks in several folders"),
        ([THREE, f"in/{THREE}", f"in/a/{THREE}", f"in/b/{THREE}"], "class", "in has notebooks in several folders"),
        ([f"mon/a/{THREE}", f"mon/b/{FOUR}", f"tue/a/{THREE}"], "class/*", "mon has notebooks in several folders"),
        ([f"mon/a/{THREE}", f"mon/b/{FOUR}", f"tue/a/{THREE}", f"tue/c/{THREE}"], "class", "mon has notebooks in"),
    ],
)
def test_a_folder_that_may_be_a_class_is_refused(tmp_path, files, pattern, cause):
    with pytest.raises(CourseError, match=cause):
        found(tmp_path, files, pattern)


def test_an_empty_folder_is_a_learner(tmp_path):
    (tmp_path / "class" / "b").mkdir(parents=True)
    assert notebooks_of(found(tmp_path, [f"a/{THREE}"])[0]) == {"a": 1, "b": 0}


NAMES = st.sampled_from(
    ["a", "b", THREE, FOUR, "x.ipynb", "notes.txt", "ng_123_456_x.ipynb", "Bo_1_assignsubmission_file"]
)


@settings(max_examples=60)
@given(st.lists(st.lists(NAMES, min_size=1, max_size=3), min_size=1, max_size=6), st.sampled_from(["class", "class/*"]))
def test_every_file_goes_to_one_learner_or_is_named(tmp_path_factory, paths, pattern):
    files = {"/".join([*(f"{part}-folder" for part in parts[:-1]), parts[-1]]) for parts in [*paths, ["z", THREE]]}
    tmp_path = tmp_path_factory.mktemp("any")
    try:
        learners, strays = found(tmp_path, files, pattern)
    except CourseError as error:
        assert "may be a class" in str(error)
        return
    given_out = [file.path for theirs in [*learners.values(), strays] for file in theirs]
    assert sorted(given_out) == sorted(tmp_path / "class" / name for name in files)
    assert not any(file.is_work for file in strays)


def test_a_notebook_has_its_owners_files_beside_it_and_nobody_elses(tmp_path):
    learners, _ = found(tmp_path, [f"in/{name}" for name in MOODLE[:3]])
    assert learners["Sam Lee"][0].home == (tmp_path / "class" / "in" / MOODLE[2]).parent
    for name in (THREE, WORKSPACE, f"done/{FOUR}"):
        hand_in(tmp_path / "mine" / name, b"{}")
    learners, _ = collect([tmp_path / "mine"], tmp_path / "scratch")
    assert {file.home for file in learners["mine"]} == {tmp_path / "mine"}


def test_canvas_files_get_their_own_names_back(tmp_path):
    learners, _ = found(tmp_path, {name: name.encode() for name in CANVAS})
    home = learners["oseiamara"][0].home
    assert {path.name for path in home.iterdir()} == {THREE, "03-two-calls-1.ipynb", "mine.py", "mine-1.py"}
    assert (home / "mine.py").read_text(encoding="utf-8") == CANVAS[2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped([THREE, "../out.ipynb"]), "leads out of it"),
        (zipped([THREE, "/out.ipynb"]), "leads out of it"),
        (zipped([THREE, "C:\\out.ipynb"]), "leads out of it"),
        (zipped({THREE: b" " * 1_000_001}, compression=zipfile.ZIP_DEFLATED), "over the limits"),
        (zipped([f"{number}.ipynb" for number in range(11)]), "over the limits"),
        (zipped({"b.zip": zipped([f"{number}.ipynb" for number in range(10)])}), "over the limits"),
        (reduce(lambda inner, _: zipped({"b.zip": inner}), range(6), zipped([THREE])), "folders deep"),
        (zipped([THREE], compression=zipfile.ZIP_LZMA), "unusual way"),
        (zipped([THREE, f"./{THREE}"]), "cannot be opened"),
        (zipped([THREE])[:-30], "cannot be opened"),
    ],
    ids=range(10),
)
def test_a_bad_zip_is_named_and_costs_nobody_else(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(handed_in, "ZIP_MEGABYTES", 1)
    monkeypatch.setattr(handed_in, "ZIP_FILES", 10)
    monkeypatch.setattr(handed_in, "DEPTH", 6)
    learners, _ = found(tmp_path, {"a/work.zip": content, f"b/{THREE}": b"{}"})
    [bad], [good] = learners.values()
    assert cause in bad.damage and not good.damage
    assert not list(tmp_path.rglob("out.ipynb"))


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_may_be_a_learner_but_borrows_no_work(tmp_path):
    lay_out(tmp_path, [f"a/{THREE}", f"../elsewhere/{THREE}"])
    (tmp_path / "class" / "a" / "up").symlink_to(tmp_path / "class")
    (tmp_path / "class" / "b").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "class" / "c").symlink_to(tmp_path / "class")
    learners, _ = collect([tmp_path / "class"], tmp_path / "scratch")
    links = {name: ["is a link" in file.damage for file in files] for name, files in learners.items()}
    assert links == {"a": [False, True], "b": [False], "c": [True]}


def test_bad_paths_are_refused(tmp_path):
    with pytest.raises(CourseError, match="nothing readable at"):
        collect([tmp_path / "typo"], tmp_path)
    with pytest.raises(CourseError, match="no notebook"):
        collect([tmp_path], tmp_path)
