"""Links open their mazes, and a drawing is saved as it is made."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solver import link
from tests.e2e.visitor import fragment_of
from tests.links import BOMB, forge
from tests.mazes import FIRST, MINE, SECOND, open_rows, random_rows, reference_moves

FROZEN = json.loads((Path(__file__).parents[1] / "frozen/storage-v1.json").read_text("utf-8"))


def test_changing_the_fragment_opens_that_maze_in_either_form(visit):
    visitor = visit()
    for fragment, rows in (
        ("maps=" + ",".join(FIRST), FIRST),
        ("maps=" + "%2C".join(SECOND), SECOND),
        (fragment_of(MINE), MINE),
    ):
        visitor.follow(fragment)
        visitor.expect_rows(rows)
        visitor.expect_moves(reference_moves(rows))


def test_a_shared_100_by_100_maze_fits_a_chat_and_a_bigger_one_gets_a_warning(visit):
    rows = random_rows(100, 100, 0.5, seed=3)
    visitor = visit(rows)
    address = visitor.share()
    assert len(address) <= 2000
    assert link.decode(address).rows() == rows
    expect(visitor.page.locator("#share-long")).to_be_empty()
    expect(visitor.page.locator("#share-local")).to_contain_text("this computer only")
    visitor.follow(fragment_of(random_rows(128, 128, 0.5, seed=3)))
    visitor.expect_size(128, 128)
    visitor.page.click("#share")
    expect(visitor.page.get_by_text("chat apps cut links at 2000")).to_be_visible()


def test_when_the_clipboard_is_refused_the_link_is_selected_for_copying(visit):
    visitor = visit(FIRST)
    visitor.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()) }")
    visitor.page.click("#share")
    expect(visitor.page.locator("#share-status")).to_contain_text("copy it yourself")
    assert link.decode(visitor.page.evaluate("getSelection().toString()")).rows() == FIRST


def test_a_bad_link_is_refused_and_the_maze_stays(author):
    for fragment, words in (
        (fragment_of(FIRST)[:-3], "cut short or altered"),
        (forge(10**6, 10**6, b""), "The most is 2048"),
        (BOMB, "cut short or altered"),
        ("m=3.AAAAAAAAAAAAAAAAAAAA", "newer version of Maze Escape. Reload"),
    ):
        author.follow(fragment)
        expect(author.error).to_contain_text(words)
        author.expect_rows(MINE)


def test_a_page_opened_on_a_bad_link_shows_no_other_maze_in_its_place(author):
    tab = author.new_tab().open(fragment=fragment_of(FIRST)[:-1])
    expect(tab.error).to_contain_text("cut short")
    assert set("".join(tab.rows())) == {"O"}
    tab.page.click("#back")
    tab.expect_rows(MINE)


def test_a_maze_that_began_as_a_link_survives_a_reload_and_a_new_visit(author):
    author.reload().expect_rows(MINE)
    author.new_tab().open().expect_rows(MINE)


def test_a_big_link_opens_the_tab_that_it_names_even_after_the_maze(profile):
    rows = random_rows(300, 300, 0.2, seed=1)
    visitor = profile().open(fragment=fragment_of(rows) + "&tab=explain").start_engine()
    expect(visitor.page.locator("#tab-explain")).to_have_attribute("aria-selected", "true")
    visitor.expect_moves(reference_moves(rows))


def test_a_big_maze_survives_a_reload(visit):
    visitor = visit(open_rows(300, 300)).start_engine()
    visitor.expect_moves(598)
    visitor.resize(400, 300)
    visitor.page.wait_for_function("() => localStorage.length > 0 && !location.hash")
    visitor.reload().expect_size(400, 300)


def test_a_big_drawing_that_a_paste_overtook_while_it_opened_is_one_click_away(visit):
    visitor = visit(open_rows(300, 300)).start_engine()
    visitor.expect_moves(598)
    visitor.resize(400, 300)
    visitor.page.wait_for_function("() => !location.hash")
    visitor.hold_engine()
    visitor.reload().paste("SLE")
    visitor.expect_moves(2)
    visitor.page.click("#back")
    visitor.start_engine().expect_size(400, 300)


@pytest.mark.parametrize("afresh", [False, True], ids=["same page", "new pages"])
def test_one_click_brings_my_maze_back_after_several_links(author, afresh):
    visitor = author
    for rows in (FIRST, SECOND, ["SLE"]):
        visitor = (visitor.new_tab() if afresh else visitor).open(rows)
        visitor.expect_rows(rows)
    visitor.page.get_by_role("button", name="Back to my maze").click()
    visitor.expect_rows(MINE)
    visitor.reload().expect_rows(MINE)


def test_editing_someones_link_keeps_both_mazes(author):
    author.open(["SOLE"]).expect_moves(3)
    author.click(0, 1)
    author.reload().expect_rows(["SXLE"])
    author.page.click("#back")
    author.expect_rows(MINE)
    author.page.click("#back")
    author.expect_rows(["SXLE"])


def test_the_browsers_back_button_returns_from_a_link_with_undo_intact(author):
    author.open(FIRST).expect_moves(16)
    author.page.go_back()
    author.expect_rows(MINE)
    author.page.click("#undo")
    author.expect_rows(["SLOE", "OOOO"])


def test_with_storage_full_the_page_works_says_so_and_recovers(visit):
    visitor = visit(["SLOE", "OOOO"])
    visitor.page.evaluate(
        """for (let size = 1 << 22, key = 0; size; ) {
          try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
        }"""
    )
    visitor.click(0, 2)
    visitor.expect_moves(5)
    expect(visitor.notice("saving")).to_contain_text("Not saving")
    visitor.open(FIRST).expect_moves(16)
    visitor.page.click("#back")
    visitor.expect_rows(MINE)
    visitor.page.evaluate("localStorage.clear()")
    visitor.click(1, 0)
    expect(visitor.notice("saving")).to_have_count(0)
    visitor.reload().expect_rows(["SLXE", "XOOO"])


def test_what_version_1_stored_still_opens(visit):
    visitor = visit()
    visitor.page.evaluate("entries => Object.assign(localStorage, entries)", FROZEN)
    visitor.reload().expect_rows(FIRST)
    expect(visitor.result).to_contain_text("이동 16회")


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("{oops", "damaged"),
        ('{"version": 1, "time": 1}\nm=1.AAAA', "damaged"),
        ('{"version": 2}\n?', "newer version"),
    ],
)
def test_a_draft_that_cannot_be_read_is_reported_and_never_written_over(visit, record, words):
    visitor, key = visit(), FROZEN["maze-escape:latest"]
    visitor.page.evaluate(
        "entries => Object.assign(localStorage, entries)", {"maze-escape:latest": key, key: record}
    )
    expect(visitor.reload().error).to_contain_text(words)
    visitor.click(0, 0)
    assert visitor.stored()[key] == record
    assert visitor.stored()["maze-escape:latest"] != key


def test_the_browsers_back_and_forward_work_after_a_links_maze_is_edited(visit):
    visitor = visit()
    example = visitor.rows()
    for rows in (["SOLE"], ["SOOE"]):
        visitor.follow(fragment_of(rows))
        visitor.expect_rows(rows)
        visitor.click(0, 1)
    page = visitor.page
    for move, rows in ((page.go_back, ["SXLE"]), (page.go_back, example), (page.go_forward, ["SXLE"])):
        move()
        visitor.expect_rows(rows)


def test_a_link_to_a_tab_alone_shows_the_draft(author):
    for visitor in (author, author.new_tab()):
        visitor.open(fragment="tab=create")
        for _ in range(2):
            expect(visitor.page.locator("#generate")).to_be_visible()
            expect(visitor.error).to_be_empty()
            visitor.expect_rows(MINE)
            visitor.reload()


def test_leaving_asks_first_for_as_long_as_a_drawing_could_not_be_stored(author):
    page = author.page
    assert not author.leaving_asks()
    page.evaluate(
        "() => { window.put = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw 0 } }"
    )
    author.click(1, 0)
    assert author.leaving_asks()
    page.evaluate("() => { Storage.prototype.setItem = put }")
    author.paste("SLE")
    author.expect_moves(2)
    assert author.leaving_asks()
    author.notice("saving").get_by_role("button", name="Make room").click()
    page.get_by_role("button", name="Delete Opened maze").click()
    expect(author.notice("saving")).to_have_count(0)
    assert not author.leaving_asks()
    author.reload().page.click("#back")
    author.expect_rows(["SLXE", "XOOO"])


@pytest.mark.slow
def test_share_and_export_wait_for_a_maze_that_is_still_opening(visit):
    rows = open_rows(300, 300)
    visitor = visit(rows)
    visitor.page.click("#share")
    expect(visitor.page.locator("#share-link")).to_have_value("")
    expect(visitor.start_engine().page.locator("#share-status")).to_contain_text("copied")
    assert link.decode(visitor.clipboard()).rows() == rows
    visitor = visit(rows)
    visitor.page.click("#export")
    visitor.page.select_option("#export-format", "rows")
    expect(visitor.start_engine().page.locator("#export-text")).to_contain_text(rows[0])
