"""`kora start` and `kora reset` never lose work."""

import json

import pytest

from kora_home.content import CourseError
from kora_home.course import catalogue, workspace
from tests.samples import copy_of_course

NAME = "03-two-calls.ipynb"


@pytest.fixture
def places(tmp_path, monkeypatch):
    """The course's copy of a notebook, and the learner's, in a new workspace."""
    monkeypatch.setenv("KORA_CONTENT", str(copy_of_course(tmp_path / "course")))
    home = tmp_path / "Zoë's course"
    workspace.refresh(home)
    return tmp_path / "course" / "notebooks" / NAME, home / NAME, home


def add_cell(path, source):
    book = json.loads(path.read_bytes())
    book["cells"].append({"cell_type": "code", "source": source, "outputs": [], "execution_count": 1, "metadata": {}})
    path.write_bytes(b"\xef\xbb\xbf" + json.dumps(book, indent=2).replace("\n", "\r\n").encode())
    return path.read_bytes()


def backups(home):
    return [path.read_bytes() for path in home.glob(f"backups/*/{NAME}")]


def test_a_new_workspace_has_no_outputs_and_its_pictures(places):
    _, mine, home = places
    assert not any(cell.get("outputs") for cell in json.loads(mine.read_bytes())["cells"])
    assert (home / "pictures" / "03-five-steps.svg").exists()
    assert workspace.refresh(home) == []
    mine.unlink()
    assert workspace.refresh(home) == ["Added 1 notebook."]


def test_an_unedited_notebook_is_refreshed_with_a_backup(places):
    theirs, mine, home = places
    saved = add_cell(mine, "")
    assert workspace.refresh(home) == [] and mine.read_bytes() == saved
    add_cell(theirs, "the update")
    workspace.refresh(home)
    assert b"the update" in mine.read_bytes() and backups(home) == [saved]


@pytest.mark.parametrize("damaged", [False, True])
def test_an_edited_or_unreadable_notebook_stays_and_the_update_goes_beside_it_once(places, damaged):
    theirs, mine, home = places
    saved = add_cell(mine, "my work")[: 500 if damaged else None]
    mine.write_bytes(saved)
    workspace.refresh(home)
    assert list(home.glob("*.new-*")) == []
    add_cell(theirs, "the update")
    workspace.refresh(home)
    [beside] = home.glob("*.new-*")
    assert b"the update" in beside.read_bytes()
    beside.unlink()
    workspace.refresh(home)
    assert list(home.glob("*.new-*")) == [] and mine.read_bytes() == saved


@pytest.mark.parametrize("ledger", [b"", b"[]", b'{"format": 1, "given": 3}'])
def test_a_damaged_ledger_loses_nothing(places, ledger):
    _, mine, home = places
    saved = add_cell(mine, "my work")
    (home / ".kora" / "workspace.json").write_bytes(ledger)
    workspace.refresh(home)
    assert mine.read_bytes() == saved


def test_a_newer_format_is_left_alone(places):
    *_, home = places
    (home / ".kora" / "workspace.json").write_bytes(b'{"format": 2}')
    with pytest.raises(CourseError, match="newer release"):
        workspace.refresh(home)


def test_every_reset_keeps_its_own_backup(places):
    _, mine, home = places
    fresh, saved = mine.read_bytes(), []
    for work in ("first try", "second try"):
        saved.append(add_cell(mine, work))
        workspace.reset(home, catalogue.lesson("3"))
    assert mine.read_bytes() == fresh and sorted(backups(home)) == sorted(saved)


def test_a_place_that_cannot_be_a_workspace_is_refused(places):
    theirs, *_ = places
    with pytest.raises(CourseError, match="course's own copies"):
        workspace.locate(theirs.parent)
