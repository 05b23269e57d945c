"""My mazes: saving by name, and drafts."""

import json

import pytest
from playwright.sync_api import expect

from solver import link
from tests.e2e.accessibility import barriers
from tests.e2e.my_mazes import choose, expect_saved, open_list, press, save
from tests.e2e.visitor import PHONE
from tests.mazes import FIRST, SECOND, open_rows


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
    press(visitor, "Undo deleting “첫 미로”")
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
    visitor.click(0, 1)
    save(visitor, "Mine")
    press(visitor, "Undo updating “Mine”")
    choose(visitor, "Mine")
    visitor.expect_rows(["SXLE"])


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
    expect(visitor.page.locator("#mazes-dialog img")).to_have_count(0)


@pytest.mark.parametrize("action", ["Save", "Duplicate Mine"])
def test_full_storage_is_reported(visit, action):
    visitor = visit(FIRST)
    save(visitor, "Mine")
    visitor.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException() } }")
    press(visitor, action)
    expect(visitor.page.locator("#mazes-status")).to_contain_text("storage is full")
    expect_saved(visitor, ["Mine"])


def saved_mazes(visitor):
    records = [record.split("\n") for key, record in visitor.stored().items() if ":saved:" in key]
    return sorted((json.loads(header)["name"], link.decode(maze).rows()) for header, maze in records)


def draw_on(visitor, *cell):
    visitor.press("Escape")
    visitor.click(*cell)


def test_an_undo_goes_away_with_its_message(visit):
    visitor, undo = visit(["SOOE"]), "#mazes-undo"
    save(visitor, "Homework")
    draw_on(visitor, 0, 1)
    save(visitor, "Homework")
    expect(visitor.page.locator(undo)).to_have_text("Undo updating “Homework”")
    save(visitor, "Oops")
    expect(visitor.page.locator(undo)).to_be_hidden()
    press(visitor, "Delete Oops")
    visitor.press("Escape")
    open_list(visitor)
    expect(visitor.page.locator(undo)).to_be_hidden()
    assert saved_mazes(visitor) == [("Homework", ["SXOE"])]


def test_another_maze_is_never_saved_over_a_name_unasked(visit):
    visitor = visit(["SOOE"])
    save(visitor, "Homework")
    for rows, answer in ((["SLE"], "Keep both, as “Homework (2)”"), (["ELS"], "Replace it")):
        visitor.press("Escape")
        visitor.paste(rows[0])
        visitor.expect_rows(rows)
        open_list(visitor)
        expect(visitor.page.locator("#mazes-name")).to_have_value("")
        save(visitor, "Homework")
        assert ("Homework", ["SOOE"]) in saved_mazes(visitor)
        assert barriers(visitor.page) == []
        press(visitor, answer)
    assert saved_mazes(visitor) == [("Homework", ["ELS"]), ("Homework (2)", ["SLE"])]
    press(visitor, "Undo updating “Homework”")
    assert saved_mazes(visitor) == [("Homework", ["SOOE"]), ("Homework (2)", ["SLE"])]
    visitor.reload().expect_rows(["ELS"])


def test_saving_again_after_a_reload_or_a_rename_updates_the_same_maze(visit):
    visitor = visit(["SOOOOE"])
    save(visitor, "A")
    for column in (1, 2):
        draw_on(visitor.reload(), 0, column)
        open_list(visitor.reload())
        expect(visitor.page.locator("#mazes-name")).to_have_value("A")
        press(visitor, "Save")
        expect(visitor.page.locator("#mazes-status")).to_have_text("Updated “A”.")
    draw_on(visitor, 0, 3)
    open_list(visitor)
    press(visitor, "Rename A")
    visitor.page.keyboard.type("B\n")
    expect(visitor.page.locator("#mazes-name")).to_have_value("B")
    press(visitor, "Save")
    assert saved_mazes(visitor) == [("B", ["SXXXOE"])]


@pytest.mark.parametrize("options", [{}, PHONE], ids=["mouse", "finger"])
def test_a_double_click_deletes_one_maze(visit, options):
    visitor = visit(FIRST, **options)
    for name in "ABCDE":
        save(visitor, name)
    box = visitor.page.get_by_role("button", name="Delete C").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if options:
        # In one go, so that a slow machine does not part the two.
        visitor.page.evaluate(
            """([x, y]) => [1, 2].forEach(() => document.elementFromPoint(x, y)
              .dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 })))""",
            middle,
        )
    else:
        visitor.page.mouse.dblclick(*middle)
    expect_saved(visitor, list("EDBA"))


def test_a_half_typed_name_outlasts_another_tabs_save(visit):
    one = visit(FIRST)
    save(one, "Old")
    press(one, "Rename Old")
    one.page.keyboard.type("Half")
    save(one.new_tab().open(SECOND), "Other")
    expect_saved(one, ["Other"])
    one.page.keyboard.type(" typed\n")
    expect_saved(one, ["Other", "Half typed"])


def test_old_drafts_are_cleared_in_one_click_apart_from_what_was_only_opened(visit):
    visitor = visit()
    page = visitor.page
    for width in range(1, 6):
        visitor.paste("S" + "O" * width + "E")
        visitor.expect_moves(width + 1)
        if width < 4:
            visitor.click(0, 1)
    open_list(visitor)
    press(visitor, "Clear 2 old drafts")
    expect(page.locator("#mazes-drafts-list li")).to_have_count(1)
    expect(page.locator("#mazes-opened-list li")).to_have_count(2)
    press(visitor, "Undo clearing 2 mazes")
    expect(page.locator("#mazes-drafts-list li")).to_have_count(3)
    press(visitor, "Clear 1 old one")
    visitor.reload().expect_rows(["SOOOOOE"])
    page.click("#back")
    visitor.expect_rows(["SXOOE"])


@pytest.mark.parametrize("granted", [False, True])
def test_the_first_save_asks_for_lasting_storage_and_a_refusal_is_told(profile, granted):
    visitor = profile()
    visitor.page.add_init_script(
        f"window.asked = 0; navigator.storage.persist = async () => (asked++, {json.dumps(granted)})"
    )
    warning = visitor.open(FIRST).page.get_by_text("seven days without a visit")
    open_list(visitor)
    expect(warning).to_be_visible()
    save(visitor, "A")
    save(visitor, "B")
    expect(warning).to_be_visible(visible=not granted)
    assert visitor.page.evaluate("asked") == 1


def test_save_waits_for_a_maze_that_is_still_opening(visit):
    rows = open_rows(300, 300)
    visitor = visit(rows)
    open_list(visitor)
    visitor.page.fill("#mazes-name", "Big")
    press(visitor, "Save")
    expect(visitor.page.locator("#mazes-status")).to_contain_text("Loading more tools")
    expect_saved(visitor.start_engine(), ["Big"])
    assert saved_mazes(visitor) == [("Big", rows)]


def test_a_name_that_is_taken_is_refused_and_stays_to_be_changed(visit):
    visitor = visit(["SLOE"])
    page = visitor.page
    save(visitor, "First")
    draw_on(visitor, 0, 2)
    save(visitor, "Second")
    press(visitor, "Rename Second")
    field = page.get_by_label("New name")
    field.fill("First ")
    field.press("Enter")
    expect(page.locator("#mazes-status")).to_contain_text("Choose a different name")
    assert [name for name, _ in saved_mazes(visitor)] == ["First", "Second"]
    field.fill("Third")
    field.press("Enter")
    expect_saved(visitor, ["Third", "First"])
