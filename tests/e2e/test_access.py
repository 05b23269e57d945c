"""The page works by keyboard alone and with a screen reader."""

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE
from tests.markers import slow
from tests.mazes import FIRST


def test_a_maze_is_drawn_by_keyboard_alone_and_heard(visit):
    visitor = visit(["OOOO"] * 3)
    spoken = visitor.page.locator("#spoken[aria-live]")
    visitor.page.focus("#share")
    visitor.press("Tab")
    expect(spoken).to_have_text("Open, row 0, column 0")
    visitor.press("s End l ArrowDown Space")
    expect(spoken).to_have_text("Wall, row 1, column 3")
    visitor.press("ArrowDown e")
    expect(spoken).to_have_text("Exit, row 2, column 3")
    expect(visitor.page.get_by_role("status")).to_contain_text("7 moves")
    visitor.expect_rows(["SOOL", "OOOX", "OOOE"])
    assert visitor.pixels(2, 3, "cursor")
    visitor.press("Delete ArrowUp Space")
    visitor.expect_rows(["SOOL", "OOOO", "OOOO"])


def test_the_tools_work_by_keyboard(visit):
    visitor = visit(["OOOO"] * 3)
    visitor.page.focus("#board")
    visitor.press("r Enter ArrowDown ArrowDown ArrowRight ArrowRight Enter")
    visitor.expect_rows(["XXXO", "XOXO", "XXXO"])
    visitor.press("n Enter ArrowRight Escape ArrowLeft f Enter")
    visitor.expect_rows(["OOOO"] * 3)
    visitor.press("Shift+Home")
    visitor.expect_rows(["OOOO", "OOOO", "XXXO"])
    visitor.press("Control+z")
    visitor.expect_rows(["OOOO"] * 3)


@pytest.mark.parametrize("typed", ["ㄴㅑㅋ", ["Process"] * 3], ids=["layout", "input method"])
def test_shortcuts_work_under_a_korean_keyboard(visit, typed):
    visitor = visit(["OXO"])
    for key, code, held, rows in zip(
        typed, ["KeyS", "KeyI", "KeyZ"], [0, 0, 1], ["SXO", "SOX", "SXO"], strict=True
    ):
        visitor.page.dispatch_event("#board", "keydown", {"key": key, "code": code, "ctrlKey": bool(held)})
        visitor.expect_rows([rows])


def test_shortcuts_stay_out_of_text_fields_and_are_listed(visit):
    visitor = visit(["SLE"])
    visitor.page.focus("#maps")
    visitor.press("End o i ?")
    visitor.expect_rows(["SLEoi?"])
    expect(visitor.page.locator("[data-tool=wall]")).to_have_attribute("aria-pressed", "true")
    visitor.page.focus("#board")
    visitor.press("?")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Ctrl+ZUndo")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Toggle a wall")


def test_a_shortcut_presses_only_a_button_that_can_be_used_now(visit):
    visitor = visit(["SOLE"])
    visitor.page.click("#tab-play")
    expect(visitor.page.locator("#play-moves")).to_have_text("0 moves")
    visitor.press("d i r")
    expect(visitor.page.locator("[data-tool=rectangle]")).to_have_attribute("aria-pressed", "false")
    visitor.expect_rows(["SOLE"])
    visitor.page.click("#tab-create")
    visitor.press("i r")
    expect(visitor.page.locator("[data-tool=rectangle]")).to_have_attribute("aria-pressed", "true")
    visitor.expect_rows(["SXLE"])


def test_the_route_can_be_had_as_words(visit):
    visitor = visit(FIRST)
    visitor.page.get_by_text("The route in words").press("Enter")
    expect(visitor.page.locator("#directions li")).to_have_text(
        ["To the lever: right 4.", "To the exit: down 2, left 4, down 2, right 4."]
    )
    visitor.click(2, 2)
    expect(visitor.page.locator("#directions li")).to_have_text(["There is no route."])


def test_arrow_keys_move_between_tabs(visit):
    visitor = visit()
    visitor.page.focus("#tab-map")
    visitor.press("ArrowRight")
    expect(visitor.page.locator("#tab-create")).to_be_focused()
    expect(visitor.page.locator("#generate")).to_be_visible()
    expect(visitor.maps).to_be_hidden()


@pytest.mark.parametrize(
    ("scheme", "device"),
    [("light", {}), ("dark", PHONE), slow("dark", {}), slow("light", PHONE)],
    ids=["light desktop", "dark phone", "dark desktop", "light phone"],
)
def test_no_tab_or_dialog_has_a_serious_barrier_or_a_small_target(visit, scheme, device):
    visitor = visit(FIRST, color_scheme=scheme, **device)
    page = visitor.page
    visitor.click(2, 2)
    visitor.follow("maps=SOL,XXE")
    visitor.expect_moves(3)
    visitor.maps.fill("SOL\nXX")
    assert barriers(page) == []
    for button, content in (("#share", "#share-link"), ("#my-mazes", ".entry"), ("#help", "#help-tabs")):
        page.click(button)
        expect(page.locator(content)).to_be_visible()
        assert barriers(page) == [], button
        page.keyboard.press("Escape")
    for tab in page.get_by_role("tab").all():
        tab.click()
        expect(page.get_by_role("tabpanel")).not_to_be_empty()
        assert barriers(page) == [], tab.inner_text()


@pytest.mark.parametrize(("wish", "moving"), [("no-preference", True), ("reduce", False)])
def test_the_loading_icon_moves_unless_motion_is_to_be_reduced(profile, wish, moving):
    visitor = profile(reduced_motion=wish)
    visitor.page.route("**/micropython.wasm", lambda route: None)
    visitor.page.goto(visitor.site, wait_until="domcontentloaded")
    expect(visitor.page.locator("#boot img")).to_have_css("animation-name", "breathe" if moving else "none")


def test_the_list_of_shortcuts_is_whole_whichever_tabs_were_visited(visit):
    lists = []
    for tabs in ([], [("watch", "#watch-dock"), ("play", "#play-pad"), ("map", "#maps")]):
        page = visit(["SLE"]).page
        for name, content in tabs:
            page.click("#tab-" + name)
            expect(page.locator(content)).to_be_visible()
        page.click("#help")
        lists.append(page.inner_text("#help-dialog"))
    assert lists[0] == lists[1]
    shortcuts = page.eval_on_selector_all(
        "[aria-keyshortcuts]", "all => all.map((one) => one.ariaKeyShortcuts)"
    )
    assert {keys.replace("Control", "Ctrl") for keys in shortcuts} <= set(
        page.locator("kbd").all_inner_texts()
    )
