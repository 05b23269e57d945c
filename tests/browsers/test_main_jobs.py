"""A short run of the main jobs in each of the three browser engines."""

from contextlib import ExitStack, contextmanager

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from tests.browsers.drivers import BROWSERS, give_up
from tests.browsers.person import Person
from tests.markers import slow
from tests.mazes import FIRST, open_rows
from tests.problems import solution_text
from tests.prying import PLANT, TAKE_STOCK, UNTOUCHED, prying

CLASSIC_ANSWER = "#check-problems [value=programmers-159993]"


@contextmanager
def person_in(browser, site, folder):
    """Start a browser, and yield someone who has opened the site in it."""
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(BROWSERS[browser](folder))
        except WebDriverException as error:
            give_up(f"{browser} does not start under its driver: {error.msg}")
        driver.set_window_size(1280, 900)
        person = Person(driver, site)
        person.open()
        yield person


@pytest.fixture(params=["chromium", slow("firefox"), slow("webkit")])
def person_on_published_site(request, published_site, tmp_path):
    with person_in(request.param, published_site, tmp_path) as person:
        yield person


@pytest.fixture(params=[slow("firefox"), slow("webkit")])
def person(request, site, tmp_path):
    """Someone in one of the other two browsers, to repeat what tests/e2e does in Chromium."""
    with person_in(request.param, site, tmp_path) as person:
        yield person


def check(person, code, button="#check-one"):
    person.copy(code)
    person.paste(".cm-content")
    person.expect(".cm-content", code.split("\n")[-1].strip())
    person.click(button)


def expect_prying_to_fail(person, requests_served):
    """Run files that try the page's storage and its server, and expect that they reach neither."""
    person.call(PLANT)
    for language in ("javascript", "python"):
        Select(person.find("#check-language")).select_by_value(language)
        check(person, prying(language, person.site))
        person.expect("#check-report", f"{language} reached")
        assert f"{language} reached []" in person.find("#check-report").text
    assert person.call(TAKE_STOCK) == UNTOUCHED
    assert [line for line in requests_served if "pried" in line] == []


def test_a_drawing_outlasts_five_replacements_and_a_reload(person, tmp_path):
    person.click("#clear")
    person.fill("#rows", "5")
    person.fill("#columns", "5")
    for tool, cells in (
        ("start", [(0, 0)]),
        ("lever", [(0, 4)]),
        ("exit", [(4, 4)]),
        ("wall", [(1, 0), (1, 3)]),
        ("wall", [(3, 1), (3, 4)]),
    ):
        person.click(f"[data-tool={tool}]")
        person.drag(*cells)
    person.expect_rows(FIRST)
    person.expect("#result", "16")

    person.click("#tab-create")
    person.click("#gallery button")
    person.until("$('#maps').value !== arguments[0]", "\n".join(FIRST))
    person.click("#generate")
    person.expect("#generate-made", "This is maze number")
    person.click("#tab-map")
    person.copy("SOLE")
    person.paste("#maps")
    person.expect_moves(3)
    (tmp_path / "maze.csv").write_text("S,O,L\nX,X,O\nE,O,O\n")
    person.until("$('#open')").send_keys(str(tmp_path / "maze.csv"))
    person.expect_moves(6)
    person.click("#tab-check")
    person.click("#check-run")
    person.click(CLASSIC_ANSWER)
    person.until("$('#check-show')")
    person.click("#check-show")
    counter_example = person.until("$('#rows').value === '5' && $('#maps').value").split("\n")

    person.reload()
    person.expect_rows(counter_example)
    person.find(".cm-content")
    person.click("#back")
    person.expect_rows(FIRST)
    person.expect_moves(16)


def test_a_big_maze_is_shared_each_tab_works_and_code_is_confined(person_on_published_site, requests_served):
    person = person_on_published_site
    person.copy("\n".join(open_rows(300, 300)))
    person.paste("#maps")
    person.expect_moves(598)
    person.click("#share")
    person.expect("#share-status", "The link is copied")
    person.click("#share-dialog button.icon")
    person.driver.execute_script("location.hash = 'maps=' + arguments[0]", ",".join(FIRST))
    person.expect_moves(16)
    person.paste("#maps")
    person.expect_moves(598)
    person.click("#undo")
    person.expect_moves(16)

    person.click("#tab-watch")
    person.until("$('#watch-dock')?.dataset.step")
    person.click("#watch-last")
    person.expect(".watch-sentence", "the answer is 16")
    person.click("#tab-explain")
    person.until("$('#explain')?.dataset.state === 'routes'")
    person.click("#tab-play")
    person.find("#play-pad")
    person.click("#share")
    challenge = person.until("$('#share-link').value.includes('tab=play') && $('#share-link').value")
    person.open(challenge)
    person.click("#play-pad [value=R]")
    person.type("ddd", Keys.DOWN * 2, "aaaassdddd")
    person.expect("#play-moves", "16")

    person.click("#tab-check")
    person.choose_problem("programmers-159993")
    person.expect("#problem", "159993")
    Select(person.find("#check-language")).select_by_value("javascript")
    for code, words in (
        ("function solution(maps) {\n\n  return 1 +;\n}\n// one", "Line 3: The code has a syntax error"),
        ("function solution(maps) {\n  if (maps) {\n}\n// two", "A } is missing"),
        ("function solution(maps) {\n  return maps[9].length;\n}\n// three", "(line 2)"),
        ("let calls = 0;\nconst solution = () => 16 + calls++;\nsolution();", "Right on the maze"),
    ):
        check(person, code)
        person.expect("#check-report", words)
    expect_prying_to_fail(person, requests_served)


def test_a_key_a_door_and_terrain_are_drawn_solved_and_kept(person):
    person.copy("SOOOE")
    person.paste("#board")
    person.expect_moves(4)
    person.click("#rules")
    for control in ("#rule-keys", "#rule-terrain", "#rules-done"):
        person.click(control)
    for column, tool in enumerate(("key-red", "door-red", "terrain-5"), 1):
        person.click(f"[data-tool={tool}]")
        person.drag((0, column))
    person.expect_moves(8)
    person.reload()
    person.expect_rows(["rules: keys, terrain", "SrR5E"])
    person.expect("#result", "4 s more for terrain")


def test_a_program_for_a_contest_problem_is_checked(person):
    person.choose_problem("boj-1261")
    person.expect_moves(3)
    person.click("#tab-check")
    for language, name, words in (
        ("python", "wrong/plain_bfs.1.py", "as plain BFS"),
        ("javascript", "right/for_await.js", "No fault found"),
    ):
        person.find(".cm-content")
        Select(person.find("#check-language")).select_by_value(language)
        person.copy(solution_text("boj-1261/" + name))
        person.paste(".cm-content")
        person.until("!$('.cm-content').textContent.includes('answer = 0')")
        person.click("#check-run")
        person.expect("#check-report", words)


def test_cpp_is_compiled_and_checked(person):
    person.click("#tab-check")
    person.find(".cm-content")
    check(person, solution_text("programmers-159993/right/one_queue.cpp").strip(), "#check-run")
    person.click(CLASSIC_ANSWER)
    person.click("#check-download")
    person.expect("#check-report", "No fault found")
    check(person, "int a[2];\nint solution(auto maps) {\n  int k = 2; return a[k]; }")
    person.expect("#check-report", "index 2 is out of range for int[2] (line 3)")


IS_ON_SCREEN = """arguments[0].every((selector) => {
  const { top, right, bottom, height } = $(selector)?.getBoundingClientRect() ?? {};
  return height > 40 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}) && document.documentElement.scrollHeight <= innerHeight"""


def test_a_small_phones_screen_holds_each_tab(person):
    # No browser's window gets this small, so the page goes in a frame.
    frame = person.driver.execute_script(
        """const frame = Object.assign(document.createElement("iframe"), { src: location.href });
        frame.style = "position: fixed; inset: 0; z-index: 9; border: 0";
        return document.body.appendChild(frame);"""
    )
    for size in ((320, 568), (740, 340)):
        person.driver.execute_script("[arguments[0].width, arguments[0].height] = arguments[1]", frame, size)
        person.driver.switch_to.frame(frame)
        for tab, main in (
            ("create", "#generate"),
            ("watch", "#watch-play"),
            ("play", "#play-pad"),
            ("check", "#check-run"),
            ("map", "#ways"),
        ):
            person.click("#tab-" + tab)
            person.until(IS_ON_SCREEN, ["#board", "#result", "#tabs", main])
        person.driver.switch_to.default_content()
