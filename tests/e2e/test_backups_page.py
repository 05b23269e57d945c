"""Backing up My mazes, and restoring a backup from a file or a paste."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.my_mazes import FROZEN, choose, expect_saved, open_list, press, restore, save
from tests.e2e.visitor import fragment_of
from tests.mazes import FIRST, SECOND, open_rows, random_rows


def test_a_damaged_entry_is_kept_aside_and_reported_and_a_backup_restores_everything(visit):
    visitor = visit(open_rows(300, 300)).start_engine()
    visitor.expect_moves(598)
    damaged = '{"version": 1, "time": 5, "name": "Cut"}\n' + fragment_of(FIRST)[:-2]
    visitor.page.evaluate("record => localStorage.setItem('maze-escape:saved:1', record)", damaged)
    began = visitor.page.evaluate("Date.now()")
    save(visitor, "큰 미로")
    expect(visitor.page.locator("#mazes-saved-list canvas")).to_be_visible()
    expect(visitor.page.locator("#mazes-unread-list")).to_contain_text("damaged")
    with visitor.page.expect_download() as download:
        press(visitor, "Back up to a file")
    backup = download.value.path().read_bytes()
    saved_at = json.loads(backup)["mazes"][0]["time"]
    assert began <= saved_at <= visitor.page.evaluate("Date.now()")

    other = visit(SECOND)
    save(other, "Already mine")
    restore(other, backup).to_have_text("Added: 1. Already here: 0.")
    restore(other, backup).to_have_text("Added: 0. Already here: 1.")
    expect_saved(other, ["Already mine", "큰 미로"])
    assert list(other.stored().values()).count(damaged) == 1
    choose(other, "큰 미로")
    other.start_engine().expect_moves(598)


def test_a_backup_that_nearly_fills_the_storage_is_restored_and_made_again_whole(visit):
    maze_link = fragment_of(random_rows(1000, 1000, 0.5, seed=1))
    mazes = [
        {"name": f"미로 {number}", "kind": "imported", "time": 1798177300000 - number, "link": maze_link}
        for number in range(24)
    ]
    backup = json.dumps({"format": "maze-escape-backup", "version": 2, "mazes": mazes, "code": []}).encode()
    assert len(backup) > 4_000_000
    visitor = visit()
    restore(visitor, backup).to_have_text("Added: 24. Already here: 0.")
    open_list(visitor.reload())
    with visitor.page.expect_download() as download:
        press(visitor, "Back up to a file")
    assert json.loads(download.value.path().read_bytes())["mazes"] == mazes


def test_version_1_backups_and_saves_still_open(visit):
    visitor = visit()
    visitor.page.evaluate(
        "entries => Object.assign(localStorage, entries)",
        json.loads((FROZEN / "storage-v1.json").read_text("utf-8")),
    )
    restore(visitor, b"\xef\xbb\xbf" + (FROZEN / "backup-v1.json").read_bytes()).to_have_text(
        "Added: 2. Already here: 0."
    )
    expect(visitor.page.locator(".entry .hint", has_text="2026")).to_have_count(4)
    for name, rows in (("예제 1", FIRST), ("No way", SECOND)):
        choose(visitor, name)
        visitor.expect_rows(rows)


def test_a_bad_backup_is_refused_and_a_partly_bad_one_names_what_was_left_out(visit):
    visitor, good = visit(), json.loads((FROZEN / "backup-v1.json").read_text("utf-8"))
    for content in (
        b"null",
        b"[1]",
        b'"text"',
        b"\xff\x00",
        json.dumps(good).encode()[:-30],
        json.dumps(good | {"mazes": 3}).encode(),
    ):
        restore(visitor, json.dumps(good | {"version": 3}).encode()).to_contain_text("newer version")
        restore(visitor, content).to_contain_text("not a Maze Escape backup")
    assert visitor.stored() == {}
    good["mazes"] += [None, {"name": 1}, {"name": "", "time": 1, "link": "m=1.AAAA"}]
    restore(visitor, json.dumps(good).encode()).to_contain_text(
        "Added: 2. Already here: 0. Damaged in the file and left out: number 3, 4, 5."
    )


def test_a_backup_that_does_not_arrive_can_be_copied_and_pasted_back(visit):
    visitor = visit(FIRST)
    save(visitor, "A")
    press(visitor, "Back up to a file")
    press(visitor, "Copy instead")
    expect(visitor.page.locator("#download-words")).to_have_text("Copied.")
    other = visit()
    open_list(other)
    other.paste(visitor.clipboard(), into="#mazes-name")
    expect_saved(other, ["A"])


@pytest.mark.parametrize(
    ("way", "before", "after"),
    [
        ("#open", "", ""),
        ("#open", "My mazes:\n\n```json\n", "\n```\n"),
        ("#board", "[나] [오후 3:10] ", "\n[나] [오후 3:11] 미로 백업"),
        ("#maps", "", ""),
    ],
    ids=["a file", "a file of Markdown", "a paste from a chat", "a paste as text"],
)
def test_a_backup_that_is_opened_as_a_maze_is_restored(visit, way, before, after):
    visitor, backup = visit(["SLOE"]), (FROZEN / "backup-v1.json").read_text("utf-8")
    text = before + backup + after
    if way == "#open":
        visitor.page.set_input_files(way, {"name": "mine.txt", "mimeType": "", "buffer": text.encode()})
    else:
        visitor.maps.select_text()
        visitor.paste(text, into=way)
    names = [maze["name"] for maze in json.loads(backup)["mazes"] if maze["name"]]
    expect(visitor.page.locator("#mazes-saved-list b")).to_have_count(len(names))
    expect(visitor.error).to_be_empty()
    visitor.expect_rows(["SLOE"])


def test_a_backup_that_is_pasted_on_the_check_tab_is_not_taken_for_code(visit):
    visitor = visit(["SLOE"])
    visitor.page.click("#tab-check")
    visitor.paste((FROZEN / "backup-v2.json").read_text("utf-8"), into="#tab-check")
    expect(visitor.page.locator("#mazes-status")).to_have_text("Added: 3. Already here: 0.")
