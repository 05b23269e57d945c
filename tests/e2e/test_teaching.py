"""Watch's presentation and quiz."""

import re

from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.test_phone import OVERFLOW, expect_in_view
from tests.e2e.test_watch import ROWS, WatchDriver, swipe
from tests.e2e.visitor import PHONE, fragment_of
from tests.mazes import open_rows
from ui.editing.navigation import EXAMPLE

IS_FULL = "document.fullscreenElement !== null"
NO_FULL_SCREEN = """delete Element.prototype.requestFullscreen;
for (const name of ["fullscreenEnabled", "fullscreenElement"]) delete Document.prototype[name]"""
LATE_FULL_SCREEN = """{
  const request = Element.prototype.requestFullscreen;
  Element.prototype.requestFullscreen = function () {
    return new Promise((agree) => (window.agree = () => request.call(this).then(agree)));
  };
}"""
TYPE_SIZE = "(element) => parseFloat(getComputedStyle(element).fontSize)"
NOTE_F5 = "addEventListener('keydown', (event) => event.key === 'F5' && (window.f5 = event), true)"


def open_watch(visitor, parameters, rows):
    visitor.open(fragment=f"tab=watch&{parameters}&{fragment_of(rows)}").release_engine()
    return WatchDriver(visitor)


def expect_count(page, number, right, wrong, shown):
    words = f"{number}/10 · {right} right · {wrong} wrong · {shown} shown"
    expect(page.locator("#quiz-count")).to_have_text(words)


def test_a_teacher_presents_with_a_clicker_and_the_answer_waits(profile):
    visitor = profile()
    page, root = visitor.page, visitor.page.locator("html")
    page.add_init_script(NOTE_F5)
    watcher = open_watch(visitor, "compare=astar&step=3", EXAMPLE)
    watcher.expect_step(3)
    page.click("#watch-scores summary")
    watcher.press("present")
    page.wait_for_function("() => " + IS_FULL)

    for step, (focus, key) in enumerate(
        [("#board", "PageDown"), ("#watch-strategy", "ArrowDown"), ("#present-leave", "Space")], 4
    ):
        page.press(focus, key)
        watcher.expect_step(step)
    page.press("#watch-source", "PageUp")
    watcher.expect_step(5)
    visitor.click(0, 0)
    for key in (".", "b"):
        visitor.press(key)
        expect(page.locator("#present-curtain")).to_be_in_viewport(ratio=1)
        visitor.press("PageDown")
        expect(page.locator("#present-curtain")).to_be_hidden()

    # The clicker's button for the slide show: F5 and Escape by turns. The browser takes the first Escape.
    page.evaluate("document.exitFullscreen()")
    expect(page.locator("#present-hint")).to_contain_text("Esc again")
    visitor.press("F5")
    page.wait_for_function("() => " + IS_FULL)
    assert page.evaluate("f5.defaultPrevented")
    visitor.press("Escape F5 Escape ArrowRight")
    watcher.expect_step(6)
    expect(page.locator("#watch-count")).to_have_text("Step 6")
    page.evaluate("document.exitFullscreen()")
    expect(page.locator("#present-full")).to_be_visible()

    visitor.press("End")
    expect(page.locator(".watch-sentence")).to_contain_text(["The search has ended"] * 2)
    expect(watcher.line).to_have_count(0)
    visitor.press("PageUp")
    for width, height, least in ((1920, 1080, 24), (1280, 720, 17), (1024, 768, 17)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (watcher.line, watcher.sentence, page.locator(".watch-entries li").first):
            expect(part).to_be_in_viewport(ratio=0.99)
            assert part.evaluate(TYPE_SIZE) >= least
        assert page.evaluate(OVERFLOW) == []
    visitor.press("PageDown")
    expect(watcher.sentence).to_contain_text("The search has ended")
    # Other cells may be as far as the exit is, so the queues are left out.
    heard = re.sub(r"listitem.*", "", page.locator("body").aria_snapshot())
    assert not re.search(r"\b35\b|slider|Shortest|Cells visited", heard)
    assert visitor.pixels(0, 8, "leg-1") == 0
    assert barriers(page) == []

    visitor.press("PageDown")
    expect(watcher.sentence).to_contain_text("the answer is 35")
    expect(visitor.result).to_be_in_viewport()
    assert visitor.pixels(0, 8, "leg-1") > 0
    visitor.press("PageUp")
    expect(visitor.result).to_be_hidden()

    # The quiz goes by the clicker too, and by the keyboard once the board is asked for.
    page.click("#watch-quiz")
    watcher.expect_step(5)
    visitor.press("ArrowRight")
    expect_count(page, 2, 0, 0, 1)
    watcher.expect_step(9)
    visitor.press("PageUp")
    watcher.expect_step(5)
    visitor.click(1, 2)
    expect_count(page, 2, 0, 0, 1)  # The first try stands.
    watcher.expect_step(9)
    visitor.press("Enter ArrowDown ArrowDown Space")
    expect_count(page, 3, 1, 0, 1)
    page.click("#quiz-stop")

    visitor.press("Escape Escape")
    expect(root).not_to_have_attribute("data-presenting", re.compile(""))
    expect(page.locator("#watch-present")).to_be_focused()
    expect(page.locator("#watch-compare")).to_have_value("astar")
    for part in ("#result", "#toolbar", "#watch-slider"):
        expect(page.locator(part)).to_be_visible()
    visitor.expect_rows(EXAMPLE)

    watcher.press("present")
    watcher.follow("step=2", ROWS)
    expect(root).not_to_have_attribute("data-presenting", re.compile(""))
    page.wait_for_function("() => !(" + IS_FULL + ")")


def test_full_screen_that_comes_after_the_presentation_has_ended_is_given_back(profile):
    visitor = profile()
    visitor.page.add_init_script(LATE_FULL_SCREEN)
    watcher = open_watch(visitor, "step=3", EXAMPLE)
    watcher.expect_step(3)
    watcher.press("present")
    visitor.page.click("#present-leave")
    visitor.page.evaluate("agree()")
    visitor.page.wait_for_function("() => !(" + IS_FULL + ")")


def test_a_learner_says_which_cell_is_next_and_passes_the_quiz_on(profile):
    visitor = profile()
    watcher = open_watch(visitor, "step=0", ROWS)
    page, verdict = visitor.page, visitor.page.locator("#quiz-verdict")
    watcher.expect_step(0)
    watcher.press("quiz")
    watcher.expect_step(3)
    expect(watcher.sentence).to_contain_text("in the order up, down, left, right")
    watcher.expect_queue(["(0, 1) 1", "(1, 0) 1"])
    for cell, words in (((1, 1), "is a wall"), ((2, 2), "not been discovered"), ((0, 1), "joined after it")):
        visitor.click(*cell)
        expect(verdict).to_contain_text(words)
        assert visitor.pixels(*cell, "danger") > 0
    visitor.click(1, 0)
    watcher.expect_step(5)
    visitor.click(1, 0)  # A double click.
    visitor.click(0, 0)
    expect(verdict).to_contain_text("(0, 0) has been taken already")
    page.focus("#watch-source")
    page.press("#board", "ArrowRight")
    visitor.press("e Delete Enter")
    watcher.expect_step(7)
    expect_count(page, 3, 0, 2, 0)
    visitor.expect_rows(ROWS)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert barriers(page) == []

    page.click("#tab-map")
    expect(page.locator("#toolbar")).to_be_visible()
    page.click("#tab-watch")
    watcher.expect_step(7)
    expect_count(page, 3, 0, 2, 0)
    shared = visitor.share()
    assert shared == f"{visitor.site}#tab=watch&strategy=two-pass&quiz=1&step=7&{fragment_of(ROWS)}"
    expect(page.locator("#share-kind")).to_contain_text("Which cell is next?")

    dock = page.locator("#watch-dock")
    for _ in range(8):
        step = dock.get_attribute("data-step")
        page.click("#quiz-go-on")
        expect(dock).not_to_have_attribute("data-step", step)
    expect(watcher.sentence).to_have_text("The round is over: 0 right, 2 wrong and 8 shown.")
    page.get_by_role("button", name="Next round").click()
    expect_count(page, 1, 0, 0, 0)

    watcher.follow("quiz=yes", ROWS)
    expect(visitor.notice("watch")).to_contain_text("“yes”, is neither 1 nor 0")
    watcher.follow("quiz=1", ["SOE"])
    expect(watcher.sentence).to_contain_text("There is nothing to ask")
    watcher.follow("quiz=1", open_rows(129, 129))
    expect(watcher.sentence).to_contain_text("at most 16,384 cells")

    visitor.follow(shared.partition("#")[2])
    watcher.expect_step(7)
    expect_count(page, 1, 0, 0, 0)
    page.click("#quiz-stop")
    visitor.click(0, 1)
    visitor.expect_rows(["SXEOO", *ROWS[1:]])


def test_an_embedded_quiz_takes_a_tap_on_any_of_its_boards(profile):
    visitor = profile(viewport={"width": 560, "height": 720})
    visitor.open(fragment="embed=1&tab=watch&quiz=1&rules=keys&maps=OSrRE")
    page, watcher = visitor.page, WatchDriver(visitor)
    watcher.expect_step(3)
    twin = page.locator("#watch-boards canvas").nth(1)
    visitor.next_frame()
    left, top, side = map(float, twin.get_attribute("data-view").split())
    twin.click(position={"x": left + 3.5 * side, "y": top + 0.5 * side})
    expect(page.locator("#quiz-verdict")).to_contain_text("(0, 3) is a door")
    expect(page.locator("#quiz-go-on")).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_quiz_fits_and_a_presentation_fills_the_window_without_full_screen(profile):
    visitor = profile(**PHONE, locale="ko-KR")
    page = visitor.page
    page.add_init_script(NO_FULL_SCREEN)
    watcher = open_watch(visitor, "step=0", ROWS)
    watcher.expect_step(0)
    page.tap("#watch-quiz")
    watcher.expect_step(3)
    swipe(visitor, (0, 0), (0, 1))
    page.touchscreen.tap(*visitor.point(1, 0))
    expect(page.locator("#quiz-count")).to_have_text("2/10 · 정답 1 · 오답 0 · 확인 0")
    for width, height in ((320, 568), (740, 340), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        answer = ".watch-entries" if width == 320 else "#result"  # There the list takes the result's room.
        expect_in_view(visitor, ".step-words", "#quiz-verdict", "#quiz-go-on", answer=answer)
    assert barriers(page) == []

    page.tap("#watch-present")
    page.tap("#quiz-stop")
    for step, (width, height) in enumerate(((320, 568), (740, 340), (390, 844)), 6):
        page.set_viewport_size({"width": width, "height": height})
        page.tap("#watch-next")
        watcher.expect_step(step)
        for part in (watcher.line, watcher.sentence, page.locator("#board"), page.locator("#present-leave")):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(OVERFLOW) == []
    expect(visitor.result).to_be_hidden()
    assert barriers(page) == []
    page.tap("#present-blank")
    page.tap("#present-curtain")
    page.tap("#present-answer")
    expect(visitor.result).to_be_in_viewport()
    page.tap("#present-leave")
    expect_in_view(visitor)
