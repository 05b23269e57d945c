"""Watch for a beginner: the plain BFS, and its quiz on a phone."""

from playwright.sync_api import expect

from tests.e2e.accessibility import barriers
from tests.e2e.test_teaching import expect_count, open_watch
from tests.e2e.test_watch_floods import offered
from tests.e2e.visitor import PHONE, wait_until

OPEN = ["SOOO", "OOOO", "OOOO", "OOOE"]
LARGE = ["O" * 21] * 10 + ["O" * 10 + "S" + "O" * 10] + ["O" * 21] * 9 + ["O" * 20 + "E"]


def test_a_learner_meets_the_plain_bfs_and_sees_why_it_marks_early(profile):
    visitor = profile()
    watcher, page = open_watch(visitor, "strategy=bfs&compare=late-bfs&step=8", OPEN), visitor.page
    expect(page.locator("#watch-boards")).to_have_attribute("data-step", "8")
    expect(watcher.line).to_have_text("queue.append((nr, nc))")
    expect(page.locator(".watch-counts").last).to_have_text("3 in the queue · 1 repeat")
    expect(page.locator(".watch-entries li").last).to_have_text("(1, 1) 2 again")

    visitor.choose("lever")
    visitor.click(0, 3)
    expect(page.locator("#watch-strategy")).to_have_value("two-pass")
    expect(page.locator("#watch-lever")).to_be_visible()
    page.press("#board", "ControlOrMeta+Z")
    expect(page.locator("#watch-strategy")).to_have_value("bfs")
    assert offered(page) == ["bfs", "astar", "bidirectional", "dfs", "dijkstra", "greedy"]
    expect(page.locator("#watch-lever")).to_be_hidden()


def test_on_a_phone_a_pupil_takes_the_quiz_on_a_large_maze_and_copies_the_score(profile):
    visitor = profile(**PHONE)
    watcher, page = open_watch(visitor, "quiz=1&title=Week%201", LARGE), visitor.page
    watcher.expect_step(5)
    assert visitor.view()[2] == 44
    page.touchscreen.tap(*visitor.point(9, 10))
    expect_count(page, 2, 1, 0, 0)
    page.get_by_role("button", name="(11, 10) 1").tap()
    expect_count(page, 3, 2, 0, 0)
    assert barriers(page) == []
    for number in range(3, 11):
        expect_count(page, number, 2, 0, number - 3)
        page.tap("#quiz-go-on")
    page.tap("#quiz-copy")
    expect(page.locator("#quiz-hand-in")).to_contain_text("no proof")
    line = "Which cell is next? Week 1, BFS, from step 5: 2 of 10 right at the first try"
    wait_until(page, "() => navigator.clipboard.readText()", line)
    assert visitor.view()[2] < 20

    # Later the waiting cells lie all round the board. A tap then zooms in, and is no answer.
    watcher.follow("quiz=1&step=400", LARGE)
    expect(page.locator("#quiz-verdict")).to_contain_text("lie far apart")
    page.touchscreen.tap(*visitor.point(10, 10))
    expect(page.locator("#quiz-verdict")).to_contain_text("Tap the cell")
    assert visitor.view()[2] == 30
    expect_count(page, 1, 0, 0, 0)
    page.tap("#quiz-stop")
    assert visitor.view()[2] < 20

    page.set_viewport_size({"width": 320, "height": 568})
    watcher.follow("quiz=1", OPEN)
    expect(page.get_by_role("button", name="(0, 1) 1")).to_be_in_viewport(ratio=0.99)
