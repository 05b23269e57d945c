"""What the page does before Pyodide arrives, or with its files blocked, and who is spared the download."""

import pytest
from playwright.sync_api import expect

from solver import Maze, link
from solver.explain import explain
from solver.generators import generate
from solver.strategies import STRATEGIES
from solver.strategies.trace import Trace
from tests.e2e.test_watch import ROWS, WatchDriver
from tests.e2e.visitor import PHONE, fragment_of
from tests.mazes import FIRST, open_rows, random_rows, reference_moves

# Notes in `hasWaited` whether the page has ever said that it is waiting for more tools.
NOTE_WAITS = """window.hasWaited = false;
new MutationObserver(() => {
  const words = document.querySelectorAll("[data-text='wait.loading'], [data-text='wait.failed']");
  hasWaited ||= [...words].some((each) => each.checkVisibility());
}).observe(document, { subtree: true, childList: true, attributes: true })"""


@pytest.fixture
def blocked(profile):
    """A function that opens a link with Pyodide's files blocked. Nothing may then wait for them."""
    visitors = []

    def start(fragment, **options):
        visitor = profile(**options)
        visitor.release_engine()
        visitor.allowed_errors = ["pyodide/entry.js"]
        visitor.page.context.route("**/pyodide/**", lambda route: route.fulfill(status=404, body="Not found"))
        visitor.page.add_init_script(NOTE_WAITS)
        visitors.append(visitor)
        return visitor.open(fragment=fragment)

    yield start
    for visitor in visitors:
        assert not visitor.page.evaluate("hasWaited")


def last_step(strategy, maze):
    trace = Trace(STRATEGIES[strategy], maze)
    trace.record(10**6)
    return len(trace) - 1


def requests_of(visitor):
    """Return a list that gets the last part of each address that the profile asks for."""
    asked = []
    visitor.page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    return asked


def test_watch_shows_a_links_step_its_table_and_a_presentation(blocked):
    maze = generate("braid", 31, 31, seed=1)
    visitor = blocked("tab=watch&strategy=two-pass&compare=astar&step=400&" + link.encode(maze))
    page, watcher = visitor.page, WatchDriver(visitor)
    watcher.expect_step(400)
    page.click("#watch-scores summary")
    expect(page.locator("#watch-row-dijkstra td").last).to_have_text(str(reference_moves(maze.rows())))
    watcher.press("present")
    page.press("#board", "PageDown")
    watcher.expect_step(401)
    page.press("#board", "End")
    watcher.expect_step(last_step("two-pass", maze))


@pytest.mark.parametrize(
    ("rules", "problem", "strategy"),
    [("keys", "", "state"), ("fire, edge", "boj-4179", "bfs"), ("regions", "boj-2667", "flood")],
)
def test_watch_follows_other_rules_and_problems_to_the_end(blocked, rules, problem, strategy):
    maze = generate(
        "rooms", 25 if problem else 31, 25 if problem else 31, seed=2, rules=rules, lever=not problem
    )
    visitor = blocked(f"tab=watch&strategy={strategy}&step=999999&{link.encode(maze, problem)}")
    WatchDriver(visitor).expect_step(last_step(strategy, maze))


def test_explain_counts_the_routes_of_128_by_128_and_follows_an_edit(blocked):
    rows = random_rows(128, 128, 0.45, seed=3)
    walls = explain(Maze.from_rows(rows)).walls_to_remove
    visitor = blocked("tab=explain&" + link.encode(Maze.from_rows(rows)))
    page, panel = visitor.page, visitor.page.locator("#explain")
    expect(panel).to_have_attribute("data-state", "blocked")
    page.click("#explain-remove")
    for row, column in walls:
        rows[row] = rows[row][:column] + "O" + rows[row][column + 1 :]
    expect(panel).to_have_attribute("data-state", "routes")
    expect(panel).to_contain_text(f"{explain(Maze.from_rows(rows)).shortest_routes:,}")
    page.get_by_role("button", name="Distance from S").click()
    expect(panel).to_have_attribute("data-state", "heat")


def test_create_makes_the_command_lines_maze_and_opens_its_examples(blocked):
    visitor = blocked("tab=create&" + fragment_of(FIRST))
    page = visitor.page
    page.check("#generate-kind-wilson")
    page.select_option("#generate-difficulty", "hard")
    for field, value in (("rows", 31), ("columns", 31), ("seed", 7)):
        page.fill(f"#generate-{field}", str(value))
    page.click("#generate")
    rows = generate("wilson", 31, 31, 7, difficulty="hard").rows()
    visitor.expect_rows(rows)
    expect(page.locator("#generate-measure")).to_contain_text(str(reference_moves(rows)))
    page.locator("#gallery-lessons button").first.click()
    WatchDriver(visitor).expect_step(0)


def test_ordinary_pastes_open_and_a_guessed_wall_can_be_swapped(blocked):
    visitor = blocked(fragment_of(FIRST))
    page = visitor.page
    visitor.paste('maps = ["SOOL", "XXXO", "EOOO"]')
    visitor.expect_moves(8)
    visitor.paste("S.#\n#..\n##E\n")
    visitor.expect_rows(["SOX", "XOO", "XXE"])
    expect(page.locator("#import-legend select[data-symbol='#']")).to_have_value("X")
    visitor.paste("grid = [[0, 0, 1], [1, 0, 1], [1, 0, 0]]")
    visitor.expect_rows(["OOX", "XOX", "XOO"])
    page.click("#import-swap")
    visitor.expect_rows(["XXO", "OXO", "OXX"])
    visitor.paste("maps = [[1, 0, 1], [1, 1, 0], [0, 1, 1]]")
    page.locator("#problem-choices [value=programmers-1844]").click()
    visitor.expect_moves(5)
    visitor.choose_problem("boj-2178")
    visitor.paste("2 3\n110\n011\n")
    visitor.expect_moves(4)


def test_a_search_that_is_playing_goes_on_when_the_engine_arrives(profile):
    visitor = profile().open(fragment="tab=watch&step=5&" + fragment_of(open_rows(31, 31)))
    page, watcher = visitor.page, WatchDriver(visitor)
    watcher.expect_step(5)
    page.evaluate("""() => {
      const boards = document.querySelector("#watch-boards");
      window.steps = [];
      new MutationObserver(() => steps.push(+(boards.dataset.step ?? -1)))
        .observe(boards, { attributeFilter: ["data-step"] });
    }""")
    watcher.press("play")
    visitor.start_engine()
    page.wait_for_function("(step) => steps.at(-1) > step + 2", arg=page.evaluate("steps.at(-1)"))
    steps = page.evaluate("steps")
    assert steps == sorted(steps)
    assert steps[0] >= 5


def test_a_class_takes_a_quiz_with_no_engine_until_a_pupil_opens_check(profile):
    visitor = profile(**PHONE)
    visitor.release_engine()
    asked = requests_of(visitor)
    visitor.open(fragment="tab=watch&strategy=two-pass&quiz=1&step=0&" + fragment_of(ROWS))
    page, watcher = visitor.page, WatchDriver(visitor)
    watcher.expect_step(3)
    page.touchscreen.tap(*visitor.point(1, 0))
    watcher.expect_step(5)
    visitor.reload()
    watcher.expect_step(5)
    for _ in range(9):
        step = page.get_attribute("#watch-dock", "data-step")
        page.tap("#quiz-go-on")
        expect(page.locator("#watch-dock")).not_to_have_attribute("data-step", step)
    expect(watcher.sentence).to_have_text("The round is over: 1 right, 0 wrong and 9 shown.")
    expect(page.locator("#paper")).to_be_attached()  # It is fetched after the engine would have been.
    assert "engine.json" not in asked
    page.tap("#tab-check")
    visitor.expect_engine("ready")


def test_a_player_gets_the_engine_only_for_the_next_maze(profile):
    visitor = profile()
    visitor.release_engine()
    asked = requests_of(visitor)
    page = visitor.open(fragment="tab=play&" + fragment_of(["SOE"])).page
    expect(page.locator("#board")).to_be_focused()
    visitor.press("ArrowRight ArrowRight")
    expect(page.locator("#play-next")).to_be_visible()
    expect(page.locator("#paper")).to_be_attached()
    assert "engine.json" not in asked
    page.click("#play-next")
    visitor.expect_engine("ready")
    expect(page.locator("#play-next")).to_be_hidden()


def test_the_engine_is_not_fetched_until_a_links_tab_has_arrived(profile):
    visitor, held = profile(), []
    visitor.release_engine()
    visitor.page.context.route("**/parts/explain.json", lambda route: held.append(route))
    asked = requests_of(visitor)
    visitor.open(fragment="tab=explain&" + fragment_of(FIRST))
    expect(visitor.page.locator("#paper")).to_be_attached()
    assert "engine.json" not in asked
    held[0].continue_()
    visitor.expect_engine("ready")
