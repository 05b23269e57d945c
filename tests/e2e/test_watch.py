"""The Watch tab: stepping through a search."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.visitor import PHONE, Fingers, fragment_of
from tests.mazes import open_rows

ROWS = ["SOEOO", "OXOXO", "OOOOL"]


class WatchDriver:
    """Works the controls of a visitor's Watch tab."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.sentence = self.page.locator(".watch-sentence").first
        self.line = self.page.locator("#watch-source [aria-current]")
        self.captions = self.page.locator("#watch-boards figcaption:visible")

    def expect_step(self, step):
        expect(self.page.locator("#watch-dock")).to_have_attribute("data-step", str(step))

    def expect_queue(self, entries):
        expect(self.page.locator(".watch-entries").first.locator("li")).to_have_text(entries)

    def follow(self, parameters, rows):
        self.visitor.follow(f"tab=watch&{parameters}&{fragment_of(rows)}")

    def press(self, button):
        self.page.click("#watch-" + button)


@pytest.fixture
def watch(profile):
    """A function that opens Watch by a link with these parameters, and starts the engine."""

    def start(parameters, rows, **options):
        visitor = profile(**options).open(fragment=f"tab=watch&{parameters}&{fragment_of(rows)}")
        return WatchDriver(visitor.start_engine())

    return start


def test_a_learner_steps_through_the_usual_solution(visit):
    visitor = visit(ROWS).start_engine()
    page, watcher = visitor.page, WatchDriver(visitor)
    page.click("#tab-watch")
    watcher.expect_step(0)
    expect(page.locator("#watch-strategy")).to_have_value("two-pass")
    assert visitor.pixels(1, 0, "leg-1") == visitor.pixels(0, 3, "leg-2") == 0

    for _ in range(3):
        watcher.press("next")
    watcher.expect_step(3)
    watcher.expect_queue(["(1, 0) 1", "(0, 1) 1"])
    expect(watcher.line).to_have_text("queue.append(near)")
    assert visitor.pixels(0, 0, "watch-current") > 0
    assert visitor.pixels(1, 0, "watch-frontier") > 0

    page.fill("#watch-slider", "10")
    expect(watcher.sentence).to_have_text(
        "(0, 2) is the exit, but the lever is not pulled yet, so keep going."
    )
    expect(watcher.line).to_have_text("cell = queue.popleft()")
    # A visited cell has its tint and its distance, and one not yet seen has neither.
    assert visitor.pixels(1, 0, "watch-visited") > 0
    assert visitor.pixels(1, 0, "text") > 0
    assert visitor.pixels(2, 3, "watch-visited") == visitor.pixels(2, 3, "text") == 0

    page.press("#watch-slider", "ArrowLeft")
    watcher.expect_step(9)
    page.press("#board", ",")
    watcher.expect_step(8)
    watcher.press("lever")
    expect(watcher.sentence).to_have_text("(2, 4) is the lever, at distance 6, so pull it.")
    watcher.press("next")
    watcher.expect_queue(["(2, 4) 6"])
    assert visitor.pixels(1, 0, "watch-visited") == 0

    page.select_option("#watch-speed", "50")
    watcher.press("play")
    expect(watcher.sentence).to_have_text("(0, 2) is the exit and it is open, so the answer is 10.")
    expect(page.locator("#watch-play")).to_have_attribute("aria-label", "Play")
    assert sum(visitor.pixels(*cell, "leg-2") for cell in [(0, 3), (1, 2)]) > 0

    page.select_option("#watch-speed", "1")
    page.press("#board", "p")
    expect(watcher.sentence).not_to_contain_text("the answer")
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#watch-play")).to_have_attribute("aria-label", "Play")

    # An edit restarts the trace, and a missing mark is asked for.
    visitor.click(0, 1)
    watcher.expect_step(0)
    page.fill("#watch-slider", "3")
    expect(watcher.sentence).to_have_text("Take (1, 0), at distance 1, from the front of the queue.")
    watcher.follow("step=2", ["SOL"])
    expect(watcher.sentence).to_have_text("Place the exit (E) to watch a search.")
    expect(page.locator("#watch-play")).to_have_attribute("aria-disabled", "true")
    watcher.follow("step=2", ["SOE"])
    watcher.expect_step(2)
    expect(page.locator("#watch-lever")).to_have_attribute("aria-disabled", "true")

    page.click("#tab-map")
    expect(page.locator("#watch-dock")).to_be_hidden()
    assert visitor.pixels(0, 1, "leg-1") > 0
    assert visitor.pixels(0, 1, "watch-frontier") == 0


def test_a_teacher_compares_strategies_and_points_at_a_step(watch):
    watcher = watch("strategy=state&step=30", ROWS)
    visitor, page = watcher.visitor, watcher.page
    watcher.expect_step(30)
    expect(watcher.captions).to_have_text(["Lever not pulled", "Lever pulled"])
    expect(page.locator("#watch-source")).to_contain_text("def state_bfs(maze):")

    watcher.follow("strategy=astar&compare=dfs&step=999", ["SOO", "OOO", "LOO", "EXX"])
    expect(watcher.captions).to_have_text(["A*", "DFS"])
    expect(page.locator(".watch-sentence")).to_have_text(
        [
            re.compile("the answer is 3"),
            re.compile("at distance 7, but that is not the shortest: the answer is 3"),
        ]
    )
    page.click("#watch-scores summary")
    expect(page.locator("#watch-rows td:last-child")).to_have_text(["3"] * 5 + ["7 (+4)"] + ["3"] * 2)
    expect(page.locator("#watch-row-astar td")).to_have_text(["5", "3", "3"])
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert barriers(page) == []

    # The second board can be drawn on like the first.
    twin = page.locator("#watch-boards canvas").nth(1)
    left, top, side = map(float, twin.get_attribute("data-view").split())
    twin.click(position={"x": left + 1.5 * side, "y": top + 0.5 * side})
    visitor.expect_rows(["SXO", "OOO", "LOO", "EXX"])
    watcher.expect_step(0)
    expect(page.locator("#watch-row-dfs td").last).to_have_text("3")

    page.select_option("#watch-strategy", "dfs")
    expect(watcher.captions).to_have_text(["DFS", "A*"])
    expect(page.locator("#watch-about")).to_contain_text("often not the shortest")
    page.fill("#watch-slider", "5")
    watcher.expect_step(5)
    page.click("#share")
    shared = "#tab=watch&strategy=dfs&compare=astar&step=5&" + fragment_of(["SXO", "OOO", "LOO", "EXX"])
    expect(page.locator("#share-link")).to_have_value(visitor.site + shared)
    page.keyboard.press("Escape")

    watcher.follow("strategy=<b>greedy&step=4", ROWS)
    expect(visitor.notice("watch")).to_contain_text("unknown strategy, “<b>greedy”")
    expect(page.locator("#watch-strategy")).to_have_value("two-pass")
    watcher.expect_step(4)
    watcher.follow("step=-1", ROWS)
    expect(visitor.notice("watch")).to_contain_text("“-1”, is not a whole number")
    watcher.expect_step(0)


def test_a_big_maze_opens_at_the_links_step_and_plays_by_layers(watch):
    # The layers at distances 0 to 9 hold 55 cells, and find 65 more: 120 steps.
    watcher = watch("step=125", open_rows(300, 300))
    page = watcher.page
    watcher.expect_step(120)
    expect(watcher.sentence).to_contain_text("The whole layer at distance 9 has been visited")
    watcher.press("next")
    expect(watcher.sentence).to_contain_text("distance 10 ")
    watcher.expect_queue([f"({11 - column}, {column}) 11" for column in range(12)])
    watcher.press("last")
    expect(watcher.sentence).to_have_text("(299, 299) is the exit and it is open, so the answer is 598.")
    expect(page.locator("#watch-next")).to_have_attribute("aria-disabled", "true")

    watcher.visitor.click(150, 150)
    watcher.expect_step(0)

    watcher.follow("step=0", open_rows(1000, 1000))
    watcher.visitor.expect_moves(1998)
    watcher.expect_step(0)
    watcher.visitor.notice("wait").get_by_role("button").click()
    expect(watcher.visitor.notice("wait")).to_have_count(0)
    expect(page.locator("#watch-count")).to_contain_text("+")
    watcher.press("next")
    watcher.expect_step(3)


def test_on_a_phone_the_board_the_sentence_and_the_controls_are_in_sight_together(watch):
    watcher = watch("compare=astar&step=9", ROWS, **PHONE, locale="ko-KR")
    page = watcher.page
    watcher.expect_step(9)
    page.tap("#watch-next")
    expect(watcher.sentence).to_have_text("(0, 2) 칸은 출구지만 아직 레버를 당기지 않았으므로 계속 갑니다.")
    expect(page.locator("#watch-line")).to_have_text("cell = queue.popleft()")
    for part in ("#watch-boards", "#watch-dock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert barriers(page) == []
    page.tap("#language")
    expect(watcher.sentence).to_contain_text("is the exit, but the lever")


def test_on_a_phone_a_swipe_over_the_board_draws_nothing_and_keeps_the_step(watch):
    watcher = watch("step=9", ROWS, **PHONE)
    visitor, page = watcher.visitor, watcher.page
    watcher.expect_step(9)
    expect(page.locator("#toolbar")).to_be_hidden()
    swipe(visitor, (1, 1), (1, 3))
    page.tap("#watch-next")
    watcher.expect_step(10)
    visitor.expect_rows(ROWS)
    page.tap("#tab-map")
    swipe(visitor, (1, 1), (1, 3))
    visitor.expect_rows(["SOEOO", "OOOOO", "OOOOL"])


def swipe(visitor, first, last):
    fingers = Fingers(visitor)
    fingers.send("Start", visitor.point(*first))
    fingers.send("Move", visitor.point(*last))
    fingers.send("End")
