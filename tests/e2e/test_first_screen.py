"""What a new visitor sees, Help, and the two themes."""

import pytest
from playwright.sync_api import expect

from solver import Maze, solution
from solver.strategies import STRATEGIES
from solver.strategies.run import Run
from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE
from tests.mazes import FIRST
from ui.editing.navigation import EXAMPLE

DEVICES = pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])


def expect_shown(visitor, *names):
    for name in ("pitch", "ways", "cue"):
        expect(visitor.page.locator("#" + name)).to_be_visible(visible=name in names)


def test_on_the_example_the_wave_is_wide_and_dfs_loses():
    runs = {name: Run(STRATEGIES[name], Maze.from_rows(EXAMPLE)) for name in ("two-pass", "dfs", "greedy")}
    for run in runs.values():
        run.advance(10_000)
    assert runs["two-pass"].largest_frontier >= 10
    assert min(runs["dfs"].finish().cost, runs["greedy"].finish().cost) >= solution(EXAMPLE) + 10


@DEVICES
def test_the_cue_goes_for_good_with_the_first_stroke_and_the_board_stays_where_it_is(visit, device):
    visitor = visit(**device)
    expect_shown(visitor, "pitch", "ways", "cue")
    expect(visitor.result).to_contain_text(f"Shortest way {solution(EXAMPLE)} moves", use_inner_text=True)
    for part in ("#board", "#result", "#toolbar", "#share", "#ways"):
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=1)
    assert barriers(visitor.page) == []
    before = visitor.view()
    visitor.drag((0, 0), (0, 3))
    expect_shown(visitor, "pitch", "ways")
    assert visitor.view() == before
    visitor.page.click("#way-map")
    expect_shown(visitor)
    expect_shown(visitor.reload())
    for key in visitor.stored():
        if ":draft:" in key:
            visitor.page.evaluate("(key) => localStorage.removeItem(key)", key)
    expect_shown(visitor.new_tab().open(), "pitch", "ways")


def test_someone_who_opens_a_link_sees_none_of_it(visit):
    visitor = visit(FIRST)
    visitor.expect_moves(16)
    expect_shown(visitor)


@DEVICES
def test_the_three_ways_lead_to_the_lesson_the_checker_and_an_empty_board(visit, device):
    visitor = visit(**device)
    page = visitor.page
    page.get_by_role("button", name="Learn BFS").press("Enter")
    expect(page.locator("#watch-next")).to_be_in_viewport()
    expect(page.locator("#lesson-heading")).to_be_focused()
    expect_shown(visitor)
    page.click("#lesson-leave")
    page.get_by_role("button", name="Check my code").press("Enter")
    expect(page.locator("#check-run")).to_be_in_viewport()
    expect(page.locator("#tab-check")).to_be_focused()
    expect_shown(visitor)
    page.click("#tab-map")
    page.get_by_role("button", name="Draw a maze").click()
    visitor.expect_moves(14)
    expect_shown(visitor, "cue")
    visitor.drag((0, 5), (2, 5))
    visitor.expect_moves(18)
    expect_shown(visitor)


def test_help_begins_with_the_rules_and_the_tabs_and_has_shortcuts_only_with_a_keyboard(visit):
    page = visit(FIRST, **PHONE).page
    page.tap("#help")
    expect(page.locator("#help-dialog h3:visible")).to_have_text(["The rules", "The tabs", "Drawing"])
    expect(page.locator("#help-tabs dt")).to_have_text(page.get_by_role("tab").all_text_contents())
    page.tap("#help-dialog .dialog-head button")
    page.keyboard.press("?")
    expect(page.locator("#help-keys")).to_be_visible()


def walls_and_floor(visitor):
    """Assert that the board and a thumbnail have dark walls on a lighter floor, and return the theme."""
    shades = visitor.page.locator("#gallery .thumbnail").first.evaluate(
        "(canvas) => [...canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data]",
    )
    wall, floor = (visitor.colour_at(*cell, 0.1, 0.1) for cell in ((1, 1), (2, 2)))
    assert {wall, floor} <= {tuple(shades[at : at + 3]) for at in range(0, len(shades), 4)}
    assert sum(wall) + 200 < sum(floor)
    return "dark" if max(floor) < 128 else "light"


def test_the_theme_follows_the_system_until_it_is_switched_and_walls_are_dark_in_both(visit):
    visitor = visit(FIRST)
    page = visitor.page
    page.click("#tab-create")
    assert walls_and_floor(visitor) == "light"
    page.get_by_role("button", name="Dark theme").click()
    assert walls_and_floor(visitor) == "dark"
    assert walls_and_floor(visitor.reload()) == "dark"
    page.get_by_role("button", name="Light theme").click()
    assert walls_and_floor(visitor) == "light"
    page.emulate_media(color_scheme="dark")
    expect(page.get_by_role("button", name="Light theme")).to_be_visible()
    assert walls_and_floor(visitor) == "dark"


COUNT_CONTROLS = """() => [...document.querySelectorAll("button, input, select, textarea, summary, a[href]")]
  .filter((control) => control.checkVisibility()).length"""


def test_a_classic_mazes_first_screen_has_few_controls(visit):
    visitor = visit()
    expect(visitor.page.locator("#ways")).to_be_visible()
    assert visitor.page.evaluate(COUNT_CONTROLS) <= 40


@pytest.mark.parametrize("size", [(390, 720), (320, 568)])
def test_on_a_phone_drawing_a_maze_keeps_the_board_large_and_terrain_shows_beside_the_keys(visit, size):
    visitor = visit(**PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    page, board = visitor.page, visitor.page.locator("#board")
    before = board.bounding_box()["height"]
    page.tap("#way-map")
    visitor.expect_size(9, 11)
    visitor.next_frame()
    expect(page.locator("html")).to_have_attribute("data-drawer", "low")
    assert board.bounding_box()["height"] >= before

    visitor.follow("rules=keys,terrain&maps=SrR3E")
    for tool in ("key-red", "door-red", "terrain-3"):
        expect(page.locator(f"[data-tool={tool}]")).to_be_in_viewport(ratio=0.99)
    for control in ("#print", "#language"):
        expect(page.locator(control)).to_be_in_viewport(ratio=0.99)
    page.tap("#theme")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
