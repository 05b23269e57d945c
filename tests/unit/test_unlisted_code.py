"""The code for a problem that is not listed has a place of its own, which is in the backup."""

import json

import pytest

from tests.storage import FakeStorage
from tools.project import ROOT
from ui.editing.drafts import Drafts
from ui.editing.saved_code import UNLISTED, SavedCode, key_of
from ui.engine.queue import Engine
from ui.parts.mazes.backups import Backups


def test_a_frozen_backup_restores_unlisted_code_apart_from_the_first_problems_and_backs_it_up_again():
    frozen = json.loads((ROOT / "tests/frozen/backup-v2-unlisted.json").read_text("utf-8"))
    storage = FakeStorage()
    backups = Backups(storage, Drafts(Engine(pytest.fail), storage), {})
    assert backups.restore_code(frozen).added == 2
    assert SavedCode(storage).versions(key_of(UNLISTED, "python")) == [frozen["code"][0]["text"]]
    assert sorted(backups.make()["code"], key=str) == sorted(frozen["code"], key=str)
