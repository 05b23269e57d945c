"""A problem's standing only rises, also through a backup."""

import json

import pytest

from tests.storage import FakeStorage
from tools.project import ROOT
from ui.editing.drafts import Drafts
from ui.editing.standings import FAULT, PASSED, UNTRIED, Standings
from ui.engine.queue import Engine
from ui.parts.mazes.backups import Backups
from ui.parts.mazes.library import StorageFullError


def frozen(name="backup-v2-standings.json"):
    return json.loads((ROOT / "tests/frozen" / name).read_text("utf-8"))


def backups_of(storage):
    return Backups(storage, Drafts(Engine(pytest.fail), storage), {})


def restore(backup, storage):
    counts = backups_of(storage).restore_standings(backup)
    return counts.added, counts.known, counts.damaged


def test_a_pass_outlasts_a_later_fault_in_any_tab():
    storage = FakeStorage()
    one, other = Standings(storage), Standings(storage)
    seen = [one.of("boj-2178")]
    for tab, standing in ((one, FAULT), (other, PASSED), (one, FAULT)):
        tab.raise_to("boj-2178", standing)
        seen.append(one.of("boj-2178"))
    assert seen == [UNTRIED, FAULT, PASSED, PASSED]


def test_stored_standings_stay_readable():
    sample = frozen("standings-v1.json")
    assert Standings(FakeStorage(sample["stored"])).tried() == sample["standings"]


def test_the_next_problem_is_the_first_later_one_that_is_not_passed_and_then_an_earlier_one():
    standings, order = Standings(FakeStorage()), ["a", "b", "c", "d"]
    standings.raise_to("d", FAULT)
    offered = []
    for problem in ("b", "c", "d", "a"):
        standings.raise_to(problem, PASSED)
        offered.append(standings.next_after("b", order))
    assert offered == ["c", "d", "a", None]


def test_a_backup_of_standings_alone_restores_and_backs_up_as_it_was():
    storage = FakeStorage()
    assert [restore(frozen(), storage), restore(frozen(), storage)] == [(3, 0, []), (0, 3, [])]
    assert backups_of(storage).make() == frozen()


def test_restoring_keeps_the_better_of_two_standings():
    storage = FakeStorage()
    for problem, standing in (("boj-2178", FAULT), ("boj-7576", PASSED), ("boj-1926", FAULT)):
        Standings(storage).raise_to(problem, standing)
    assert restore(frozen(), storage) == (2, 1, [])
    passed = dict.fromkeys(("boj-2178", "boj-7576", "programmers-1844"), PASSED)
    assert Standings(storage).tried() == passed | {"boj-1926": FAULT}


@pytest.mark.parametrize("damage", [{"problem": 5}, {"problem": ""}, {"problem": "a:b"}, {"standing": None}])
def test_a_damaged_standing_is_named_and_the_rest_are_restored(damage):
    backup = frozen()
    backup["standings"][1] |= damage
    assert restore(backup, FakeStorage()) == (2, 0, [2])


def test_a_full_storage_is_reported():
    storage = FakeStorage()
    storage.is_full = True
    with pytest.raises(StorageFullError):
        restore(frozen(), storage)
