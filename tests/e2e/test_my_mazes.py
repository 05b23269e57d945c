import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.visitor import fragment_of
from tests.mazes import FIRST, SECOND, open_rows

FROZEN = Path(__file__).parents[1] / "frozen"


def open_list(visitor):
    if not visitor.page.locator("#mazes-dialog[open]").count():
        visitor.page.click("#my-mazes")
    expect(visitor.page.locator("#mazes-dialog")).to_be_visible()


def save(visitor, name):
    open_list(visitor)
    visitor.page.fill("#mazes-name", name)
    visitor.page.press("#mazes-name", "Enter")
    expect(visitor.page.locator("#mazes-status")).to_contain_text(name)


def expect_saved(visitor, names):
    expect(visitor.page.locator("#mazes-saved-list b")).to_have_text(names)


def press(visitor, name):
    visitor.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def choose(visitor, name, nth=0):
    open_list(visitor)
    visitor.page.locator(".entry", has_text=name).nth(nth).click()


def restore(visitor, content):
    open_list(visitor)
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    visitor.page.set_input_files("#mazes-file", file)
    return expect(visitor.page.locator("#mazes-status"))


def test_a_maze_is_saved_renamed_duplicated_deleted_brought_back_and_opened(visit):
    visitor = visit(FIRST)
    save(visitor, "First")
    expect(visitor.page.locator("#mazes-saved-list canvas")).to_have_attribute("width", "5")
    press(visitor, "Rename First")
    visitor.page.keyboard.type("첫 미로\n")
    press(visitor, "Duplicate 첫 미로")
    expect_saved(visitor, ["첫 미로 (copy)", "첫 미로"])
    press(visitor, "Delete 첫 미로")
    expect_saved(visitor, ["첫 미로 (copy)"])
    press(visitor, "Undo")
    expect_saved(visitor, ["첫 미로 (copy)", "첫 미로"])
    tab = visitor.new_tab().open(SECOND)
    choose(tab, "(copy)")
    tab.expect_rows(FIRST)


def test_editing_leaves_a_saved_maze_alone_until_it_is_saved_again(visit):
    visitor = visit(["SOLE"])
    save(visitor, "Mine")
    choose(visitor, "Mine")
    visitor.click(0, 1)
    choose(visitor, "Mine")
    visitor.expect_rows(["SOLE"])
    visitor.click(0, 1)
    save(visitor, "Mine")
    expect_saved(visitor, ["Mine"])
    choose(visitor, "Mine")
    visitor.expect_rows(["SXLE"])
    open_list(visitor)
    press(visitor, "Undo")
    choose(visitor, "Mine")
    visitor.expect_rows(["SOLE"])


def test_two_tabs_never_overwrite_each_others_drafts_or_saves(visit):
    one = visit(["SOOOOE"])
    one.click(0, 1)
    save(one, "Shared")
    one.page.keyboard.press("Escape")
    two = one.new_tab().open()
    two.click(0, 2)
    one.click(0, 3)
    one.reload().expect_rows(["SXOXOE"])
    two.reload().expect_rows(["SXXOOE"])

    for tab, column in ((one, 3), (two, 4)):
        choose(tab, "Shared")
        tab.click(0, column)
    for tab in (one, two):
        save(tab, "Shared")
    expect_saved(one, ["Shared", "Shared"])
    choose(one, "Shared", nth=1)
    one.expect_rows(["SXOXOE"])


def test_a_name_is_text_and_never_markup(visit):
    visitor, name = visit(FIRST), '<img src=x onerror="document.title=1"> {name} \\n'
    save(visitor, name)
    expect_saved(visitor, [name])
    press(visitor, f"Rename {name}")
    expect(visitor.page.get_by_label("New name")).to_have_value(name)
    expect(visitor.page.locator("dialog img")).to_have_count(0)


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
        restore(visitor, json.dumps(good | {"version": 2}).encode()).to_contain_text("newer version")
        restore(visitor, content).to_contain_text("not a Maze Escape backup")
    assert visitor.stored() == {}
    good["mazes"] += [None, {"name": 1}, {"name": "", "time": 1, "link": "m=1.AAAA"}]
    restore(visitor, json.dumps(good).encode()).to_contain_text(
        "Added: 2. Already here: 0. Damaged in the file and left out: number 3, 4, 5."
    )


@pytest.mark.parametrize("action", ["Save", "Duplicate Mine"])
def test_full_storage_is_reported(visit, action):
    visitor = visit(FIRST)
    save(visitor, "Mine")
    visitor.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    press(visitor, action)
    expect(visitor.page.locator("#mazes-status")).to_contain_text("storage is full")
    expect_saved(visitor, ["Mine"])
