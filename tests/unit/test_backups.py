"""A backup holds all of the person's work, and restoring it only adds."""

import json

import pytest

from tests.command_line import maze_escape
from tests.storage import FakeStorage
from tools.project import ROOT
from ui.editing import records
from ui.editing.drafts import Drafts
from ui.editing.saved_code import SavedCode, key_of
from ui.engine.queue import Engine
from ui.parts.mazes.backups import Backups
from ui.parts.mazes.library import Library


def frozen():
    return json.loads((ROOT / "tests/frozen/backup-v2.json").read_text("utf-8"))


def restored(backup, storage):
    backups = Backups(storage, Drafts(Engine(pytest.fail), storage), {})
    outcomes = backups.restore_mazes(backup), backups.restore_code(backup)
    return backups, [(counts.added, counts.known, counts.damaged) for counts in outcomes]


def test_what_is_restored_backs_up_as_it_was_and_restoring_again_adds_nothing():
    storage = FakeStorage()
    backups, outcomes = restored(frozen(), storage)
    assert outcomes == [(3, 0, []), (3, 0, [])]
    again = backups.make()
    for field in ("mazes", "code"):
        assert sorted(again[field], key=str) == sorted(frozen()[field], key=str)
    before = dict(storage)
    assert (restored(frozen(), storage)[1], storage) == ([(0, 3, []), (0, 3, [])], before)


def test_restored_code_lies_behind_the_code_that_is_here():
    key = key_of("boj-2178", "javascript")
    storage = FakeStorage({key: "mine"})
    restored(frozen(), storage)
    assert SavedCode(storage).versions(key) == ["mine", "console.log(15);\n", "console.log(9);\n"]


@pytest.mark.parametrize(("here", "in_backup"), [("given", "drawn"), ("drawn", "given")])
def test_a_maze_that_was_drawn_here_or_there_is_a_draft(here, in_backup):
    storage, maze = FakeStorage(), frozen()["mazes"][1]
    for kind in (here, in_backup):
        restored(frozen() | {"mazes": [maze | {"kind": kind}]}, storage)
    assert [records.kind_of(entry) for entry in Library(storage).entries()] == ["drawn"]


@pytest.mark.parametrize(
    "damage", [{"text": None}, {"text": " "}, {"language": "running"}, {"language": "a#b"}, {"problem": 5}]
)
def test_damaged_code_is_named_and_the_rest_is_restored(damage):
    backup, storage = frozen() | {"mazes": []}, FakeStorage()
    backup["code"][0] |= damage
    assert (restored(backup, storage)[1][1], len(storage)) == ((2, 0, [1]), 2)


def test_the_command_says_that_a_backup_is_no_maze():
    done = maze_escape("solve", ROOT / "tests/frozen/backup-v2.json")
    assert (done.returncode, "This is a backup of My mazes" in done.stderr) == (2, True)


def test_a_maze_whose_title_is_the_backups_format_is_still_a_maze(tmp_path):
    path = tmp_path / "maze.json"
    path.write_text(json.dumps({"title": "maze-escape-backup", "maps": ["SLOE"]}), "utf-8")
    assert json.loads(maze_escape("solve", "--json", path).stdout)["moves"] == 3
