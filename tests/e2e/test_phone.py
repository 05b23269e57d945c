"""On a phone the board, the answer and the tabs never leave the screen, and what a tap changes is in view."""

import re

import pytest
from playwright.sync_api import expect

from solver import solution
from tests.e2e.accessibility import barriers
from tests.e2e.checking import CheckDriver, sample
from tests.e2e.test_import import DIGITS, open_file
from tests.e2e.test_problems_page import pick
from tests.e2e.visitor import PHONE, Fingers
from tests.markers import slow
from tests.mazes import FIRST
from ui.editing.navigation import EXAMPLE

SIZES = {"390x720": (390, 720), "320x568": (320, 568), "740x340": (740, 340)}
# Whether something else lies over the middle of one of the element's sides.
IS_COVERED = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]]
    .some((point) => !element.contains(document.elementFromPoint(...point)));
}"""
OVERFLOW = """() => [...document.querySelectorAll("html, #app, [role=tabpanel]")]
  .filter((box) => box.scrollWidth > box.clientWidth || (!box.role && box.scrollHeight > box.clientHeight))
  .map((box) => box.id || "page")"""
CUT_ENTRIES = """(list) => {
  const box = list.getBoundingClientRect();
  return [...list.children].map((entry) => entry.getBoundingClientRect())
    .filter(({ top }) => top < box.bottom)
    .filter(({ right, bottom }) => right > box.right + 0.5 || bottom > box.bottom + 0.5).length;
}"""


@pytest.fixture(params=["320x568", slow("390x720"), slow("740x340")])
def phone(request):
    return PHONE | {"viewport": dict(zip(("width", "height"), SIZES[request.param], strict=True))}


def expect_in_view(visitor, *more, answer="#result"):
    """Expect the board, the answer, the tabs and these other elements to be wholly in view."""
    page = visitor.page
    for selector in ("#board", answer, "#tabs", *more):
        expect(page.locator(selector).first).to_be_in_viewport(ratio=0.995)
        assert not page.locator(selector).first.evaluate(IS_COVERED), selector
    assert page.evaluate(OVERFLOW) == []
    assert page.locator("#stage").bounding_box()["height"] >= 150


def open_tab(visitor, name, *main, answer="#result"):
    visitor.page.tap("#tab-" + name)
    expect_in_view(visitor, *main, answer=answer)
    expect(visitor.page.locator("#toolbar")).to_be_visible(visible=name == "map")
    assert barriers(visitor.page) == []


def test_every_tab_keeps_the_board_the_answer_and_the_tabs_on_screen_through_its_main_action(visit, phone):
    visitor = visit(**phone).start_engine()
    page = visitor.page

    expect_in_view(visitor, "#pitch", "#ways", "[data-tool=wall]", "#undo", "#share")
    page.touchscreen.tap(*visitor.point(3, 5))
    visitor.expect_moves(solution([*EXAMPLE[:3], "OOOOOXOXOXXXO", *EXAMPLE[4:]]))
    expect_in_view(visitor)

    open_tab(visitor, "create", "#generate")
    page.tap("#generate")
    visitor.expect_size(21, 21)
    expect_in_view(visitor, "#generate")
    page.get_by_role("button", name="The long way round").tap()
    expect(page.locator("#rows")).not_to_have_value("21")
    expect_in_view(visitor)

    visitor.follow("maps=SOEOO,OXOXO,OOOOL")
    open_tab(visitor, "watch", "#watch-play")
    expect(page.locator("#watch-dock")).to_have_attribute("data-step", "0")
    page.tap("#watch-last")
    expect(page.locator("#watch-dock")).not_to_have_attribute("data-step", "0")
    expect_in_view(visitor, "#watch-play", ".step-words", ".watch-frontier", "#watch-slider")

    open_tab(visitor, "explain", "#explain-count", "#explain-views")
    page.tap("[data-view=S]")
    expect_in_view(visitor, "#explain-ramp")

    visitor.follow("maps=SLE")
    open_tab(visitor, "play", "#play-pad", "#play-hint", answer="#play-score")
    for moves in (1, 2):
        page.tap("#play-pad [value=R]")
        expect(page.locator("#play-moves")).to_contain_text(str(moves))
    expect_in_view(visitor, "#play-table", "#play-again", answer="#play-score")

    open_tab(visitor, "check", "#check-run")
    tab = CheckDriver(visitor)
    tab.check("python", sample("wrong/exit_wall.1.py"), "failed")
    expect_in_view(visitor, "#check-report h2")
    page.tap("#check-show")
    visitor.expect_list(tab.counter_example())
    expect_in_view(visitor, "#back")
    page.tap("#check-watch")
    expect(page.locator("#trace-dock")).to_have_attribute("data-step", "0")
    # On a short phone the report of a fault takes the result's place.
    is_short = page.viewport_size == {"width": 320, "height": 568}
    answer = "#trace-report li" if is_short else "#result"
    expect_in_view(visitor, "#trace-play", "#trace-sentence", answer=answer)


def test_an_imports_verdict_and_an_error_are_in_view_with_the_board(visit, phone):
    visitor = visit(FIRST, **phone).start_engine()
    open_file(visitor, b"SOL\nXE")
    expect_in_view(visitor, "#error span")
    open_file(visitor, b'["SLE"]\nanswer: 3\n')
    expect_in_view(visitor, "#import-verdict")
    open_file(visitor, DIGITS.encode())
    expect_in_view(visitor, "#import-start")
    visitor.page.touchscreen.tap(*visitor.point(1, 1))
    visitor.expect_rows(["XXXXX", "XSOOX", "XXXXX"])


def test_two_searches_under_rules_fit_and_no_entry_of_a_queue_is_cut(profile, phone):
    visitor = profile(locale="ko-KR", color_scheme="dark", **phone)
    link = "tab=watch&strategy=dijkstra&compare=state&step=30&rules=keys,terrain&maps=OOOOO,OOSOr,OO5OO,OOORE"
    visitor.open(fragment=link).start_engine()
    expect(visitor.page.locator("#watch-dock")).to_have_attribute("data-step", "30")
    expect_in_view(visitor, "#watch-boards", "#watch-play")
    assert [entries.evaluate(CUT_ENTRIES) for entries in visitor.page.locator(".watch-entries").all()] == [
        0,
        0,
    ]
    open_tab(visitor, "map", "[data-tool=key-red]")


def test_the_drawer_goes_up_and_down_by_its_button_a_swipe_and_scrolling(visit):
    visitor = visit(FIRST, **PHONE)
    page, root = visitor.page, visitor.page.locator("html")
    expect(visitor.maps).not_to_be_in_viewport()
    page.tap("#grip")
    expect(page.locator("#grip")).to_have_attribute("aria-expanded", "true")
    expect_in_view(visitor, "#rows", "#problem")
    fingers = Fingers(visitor)
    for distance, height in ((-60, "tall"), (60, "half"), (60, "low")):
        box = page.locator("#stage-bar").bounding_box()
        x, y = 130, box["y"] + 22
        fingers.send("Start", (x, y))
        fingers.send("Move", (x, y + distance))
        fingers.send("End")
        expect(root).to_have_attribute("data-drawer", height)
        expect_in_view(visitor)
    visitor.maps.focus()
    expect(root).to_have_attribute("data-drawer", "half")
    expect(visitor.maps).to_be_in_viewport()


def test_what_is_being_typed_stays_in_view_beside_its_error(visit, phone):
    visitor = visit(FIRST, **phone)
    visitor.maps.fill("SOL\nXX")
    expect_in_view(visitor, "#error span")
    expect(visitor.maps).to_be_in_viewport(ratio=0.4)


def test_a_window_that_changes_its_shape_keeps_the_problem_and_the_step(visit):
    visitor = visit().start_engine()
    page = visitor.page
    pick(visitor, "boj-2178")
    page.click("#tab-watch")
    expect(page.locator("#watch-dock")).to_have_attribute("data-step", "0")
    for step, size in enumerate([(390, 720), (844, 390), (1280, 800)], 1):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        page.click("#watch-next")
        expect(page.locator("#watch-dock")).to_have_attribute("data-step", str(step))
        expect_in_view(visitor, "#watch-next")
    expect(page.locator("header #problem")).to_have_js_property("value", "boj-2178")
    expect(page.locator("#stage #watch-key")).to_have_text(re.compile("Current"))
