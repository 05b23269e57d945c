"""The first lesson on the page."""

import json

from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.checking import CHECK_PATIENCE_MS
from tests.e2e.visitor import PHONE
from tests.mazes import MINE
from tools.project import ROOT
from ui.parts.lesson.steps import STEPS

FROZEN = json.loads((ROOT / "tests/frozen/lesson-v1.json").read_text("utf-8"))
LEFT_OPEN = json.loads((ROOT / "tests/frozen/lesson-v1-open.json").read_text("utf-8"))
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}, "locale": "ko-KR"}


def expect_step(page, number, *controls):
    """Expect the lesson to be at a step, with its words, the board and these controls all on the screen."""
    expect(page.locator("#lesson-place")).to_have_text(f"{number}/6")
    expect(page.locator("html")).to_have_attribute("data-lesson", STEPS[number - 1].action)
    for selector in ("#lesson-said", "#board", "#tabs", *controls):
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


def expect_away(page):
    expect(page.locator("#lesson-return")).to_be_visible()
    expect(page.locator("#lesson-said")).to_be_hidden()


def drafts(visitor):
    return [key for key in visitor.stored() if ":draft:" in key]


def test_a_beginner_gets_from_the_first_screen_to_a_pass_on_2178_by_taps_on_a_phone_in_korean(visit):
    visitor = visit(**SMALL_PHONE)
    page = visitor.page
    said, boards, report = (page.locator(name) for name in ("#lesson-said", "#watch-boards", "#check-report"))

    def tap(name):
        page.get_by_role("button", name=name, exact=True).tap()

    def step_through(presses):
        for step in range(presses):
            expect(boards).to_have_attribute("data-step", str(step))
            tap("다음 단계")

    def go_on(learned):
        expect(said).to_contain_text(learned)
        tap("계속")

    def play():
        expect(boards).to_have_attribute("data-step", "0")
        page.select_option("#watch-speed", "200", force=True)  # The lesson hides it, and plays for seconds.
        tap("재생")

    tap("BFS 첫 수업")
    expect_step(page, 1, "#watch-next")
    step_through(16)
    expect(page.locator("#lesson-heading")).to_be_focused()
    go_on("최단 거리")

    expect_step(page, 2, "#quiz-verdict")
    expect(page.locator("#quiz-verdict")).not_to_be_empty()
    page.touchscreen.tap(*visitor.point(1, 2))
    expect(page.locator("#quiz-verdict")).to_have_attribute("data-outcome", "wrong")
    for cell in ((0, 1), (2, 1), (1, 0), (1, 2), (0, 0)):
        asked = boards.get_attribute("data-step")
        page.touchscreen.tap(*visitor.point(*cell))
        expect(boards).not_to_have_attribute("data-step", asked)
    go_on("한 겹씩")

    for number, learned in ((3, "방문 표시는 큐에 넣을 때"), (4, "DFS는 7번")):
        expect_step(page, number, "#watch-play")
        play()
        go_on(learned)

    expect_step(page, 5, "#watch-next")
    step_through(16)
    go_on("BFS 한 번")
    assert drafts(visitor) == []

    expect_step(page, 6, "#lesson-begin-blanks")
    tap("빈칸 채우기")
    tap("queue.pop()")
    page.tap("#lesson-check")
    expect(said).to_contain_text("2번 빈칸이 아직 비어 있습니다")
    expect(report).to_be_empty()
    expect_step(page, 6, "#lesson-choices", "#lesson-check")
    assert barriers(page) == []
    for choice in ("0 <= nc < M", '"0"', "visited[nr][nc]", "dist[r][c] + 1"):
        tap(choice)
    visitor.start_engine()  # Nothing before the check has needed it.
    page.tap("#lesson-check")
    expect(report).to_have_attribute("data-verdict", "failed", timeout=CHECK_PATIENCE_MS)
    expect(report).to_contain_text("깊이 우선")
    expect(said).to_contain_text("1번을 다시 보세요")
    tap("queue.popleft()")
    page.tap("#lesson-check")
    expect(report).to_have_attribute("data-verdict", "passed", timeout=CHECK_PATIENCE_MS)
    expect(said).to_contain_text("축하합니다")
    expect(page.locator("#check-next button").first).to_be_in_viewport(ratio=0.99)
    page.locator("#check-next button").first.tap()
    expect(page.locator("#lesson")).to_be_hidden()


def test_the_lesson_outlasts_a_reload_follows_back_and_gives_the_persons_maze_back(author):
    page, own = author.page, drafts(author)
    page.click("#help")
    page.get_by_role("link", name="A first lesson").click()
    expect_step(page, 1)
    page.click("#lesson-next")
    expect_step(page, 2)
    assert author.share() == author.site + "#lesson=2"
    expect_step(author.reload().page, 2)
    page.go_back()
    expect_step(page, 1)
    page.go_back()
    expect(page.locator("#lesson")).to_be_hidden()
    author.expect_rows(MINE)
    page.go_forward()
    expect_step(page, 1)
    page.click("#lesson-leave")
    author.expect_rows(MINE)
    author.reload().expect_rows(MINE)
    expect(page.locator("#lesson")).to_be_hidden()
    assert drafts(author) == own


def test_a_link_resumes_or_says_what_is_wrong_and_the_card_has_a_way_back_from_elsewhere(visit):
    visitor = visit()
    page = visitor.page
    page.evaluate("stored => Object.assign(localStorage, stored)", FROZEN["storage"])
    visitor.follow(FROZEN["resume"])
    expect_step(page, 4)
    page.click("#tab-map")
    expect_away(page)
    visitor.click(0, 1)
    visitor.expect_rows(["SXOO", "OXXO", "OEOO"])
    visitor.reload()
    page.click("#tab-watch")
    expect_away(page)
    page.click("#lesson-return")
    expect_step(page, 4)
    assert len(drafts(visitor)) == 1
    visitor.follow("lesson=7")
    expect(visitor.error).to_contain_text("step “7” of the lesson, which has steps 1 to 6")
    expect_step(page, 1)


def test_a_lesson_that_was_not_left_is_offered_at_the_next_visit_but_not_over_a_link(visit):
    visitor = visit()
    visitor.page.evaluate("stored => Object.assign(localStorage, stored)", LEFT_OPEN["storage"])
    linked = visitor.new_tab().open(MINE)
    assert json.loads(linked.page.evaluate("history.state") or "[null]")[-1] is None
    page = visitor.new_tab().open().page
    expect_away(page)
    page.click("#lesson-return")
    expect_step(page, 3)
    page.click("#lesson-leave")
    expect(page.locator("#lesson")).to_be_hidden()
    assert [key for key in visitor.stored() if ":lesson:" in key] == ["maze-escape:lesson:1"]


def test_the_blanks_go_beside_the_persons_own_code_and_can_be_typed_in(profile):
    visitor = profile().open(fragment="lesson=6")
    page, editor = visitor.page, visitor.page.locator(".cm-content")
    expect_step(page, 6, "#check-run")
    editor.fill("print('mine')")
    page.click("#lesson-begin-blanks")
    page.locator(".cm-line", has_text="r, c = ____").click()
    visitor.press("Home " + "ArrowRight " * len("r, c = ") + "Shift+ArrowRight " * len("____"))
    page.keyboard.insert_text("queue.popleft()")
    expect(page.locator("#lesson-choices [aria-pressed=true]")).to_have_text("queue.popleft()")
    visitor.reload()
    expect(page.locator("#lesson-numbers [aria-current=true]")).to_have_text("2")
    page.click("#check-other-version")
    expect(editor).to_have_text("print('mine')")
    page.click("#lesson-begin-blanks")
    expect(editor).to_contain_text("r, c = queue.popleft()")
