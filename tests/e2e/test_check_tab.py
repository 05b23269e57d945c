"""The Check tab with Python and JavaScript, under the classic problem."""

import json
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from solver import solution
from tests.e2e.accessibility import barriers
from tests.e2e.checking import RUNNING, CheckDriver, sample
from tests.e2e.visitor import PHONE
from tests.markers import slow
from tests.mazes import FIRST
from tools.project import ROOT

HANGS = "function solution(maps) {\n  console.log('here');\n  for (;;);\n}"


@pytest.fixture
def tab(visit):
    return CheckDriver(visit(FIRST).start_engine())


def test_wrong_python_gets_a_hint_and_a_maze_that_opens_undoably_and_right_python_passes(tab):
    assert "treats the exit as a wall" in tab.check("python", sample("wrong/exit_wall.1.py"), "failed")
    rows = tab.counter_example()
    assert int(tab.text("expected")) == solution(rows) != int(tab.text("got"))
    tab.page.click("#check-show")
    tab.visitor.expect_list(rows)
    tab.page.click("#undo")
    tab.visitor.expect_list(FIRST)

    said = tab.check("python", sample("right/globals_and_a_flag.py"), "passed")
    assert re.search(r"(?s)Problem: Programmers 159993.*2000 random ones.*The largest maze was 100×100", said)
    assert "evidence, not proof" in said
    assert tab.text("printed").startswith("방문 0 0\n")
    tab.expect_no_sandbox()


def test_javascript_is_checked_and_its_errors_have_their_lines(tab):
    tab.check("javascript", sample("right/three_dimensions.js"), "passed")
    assert "depth-first" in tab.check("javascript", sample("wrong/depth_first.2.js"), "failed")

    deep = "const down = (calls) => calls && 1 + down(calls - 1);\n" + sample(
        "right/three_dimensions.js"
    ).replace("function solution(maps) {", "function solution(maps) { if (maps.length > 50) down(1e6);")
    said = tab.check("javascript", deep, "passed")
    assert "complete up to 50×50, and some larger mazes were left out" in said

    said = tab.check("javascript", "function solution(maps) {\n\n  return 1 +;\n}", "refused")
    assert "Line 3: The code has a syntax error" in said
    tab.page.click("#check-line")
    assert tab.page.evaluate("String(getSelection())").strip() == "return 1 +;"
    assert "function solution(maps)" in tab.check("javascript", "function solve() {}", "refused")

    code = (
        "function solution(maps) {\n  console.log('<b>x</b>');\n  postMessage('R');\n  throw Error('<i>');\n}"
    )
    assert "No hint" in tab.check("javascript", code, "failed")
    assert (tab.text("got"), tab.text("printed").strip()) == ("Error: <i> (line 4)", "<b>x</b>")


@pytest.mark.slow
def test_python_errors_have_their_lines_and_its_memory_is_capped(tab):
    said = tab.check("python", "def solution(maps):\n    return (\n", "refused")
    assert "Line 2: The code has a syntax error" in said
    tab.check("python", "def solution(maps):\n    return maps[9]\n", "failed", "#check-one")
    assert tab.text("got") == "IndexError: list index out of range (line 2)"
    tab.check("python", "def solution(maps):\n    return len(bytes(600_000_000))\n", "failed", "#check-one")
    assert tab.text("got") == "no answer: it ran out of memory"


def test_it_runs_on_the_maze_that_is_on_the_board(tab):
    tab.check("javascript", "const solution = (maps) => 16", "passed", "#check-one")
    assert tab.text("got") == "16"
    tab.visitor.paste("SLE")
    tab.visitor.expect_moves(2)
    expect(tab.report).to_have_text("The maze has changed since the code was run on it. Run it again.")
    tab.page.click("#undo")
    expect(tab.report).to_have_attribute("data-verdict", "passed")
    tab.visitor.click(2, 2)
    expect(tab.report).to_have_attribute("data-verdict", "outdated")
    tab.visitor.paste("SLE")
    tab.visitor.expect_moves(2)
    tab.run("failed", "#check-one")
    expect(tab.report).to_contain_text("The judge would not give this input")
    tab.visitor.paste("SOE")
    tab.visitor.expect_list(["SOE"])
    tab.run("refused", "#check-one")
    expect(tab.report).to_contain_text("no lever")


@pytest.mark.slow
def test_code_that_hangs_is_stopped_by_the_limit_or_by_stop_and_the_page_stays_usable(tab):
    tab.check("javascript", HANGS, "failed")
    assert tab.text("got") == "no answer within the time limit of 2 s"
    assert (tab.counter_example(), tab.text("printed").strip()) == (FIRST, "here")

    # A large maze has a long limit, so that Stop comes first however slow this machine is.
    tab.visitor.paste("\n".join(["SLE" + "O" * 27] + ["O" * 30] * 29))
    tab.visitor.expect_moves(2)
    tab.page.click("#check-one")
    expect(tab.page.locator("#check-stage")).to_have_text("Running on this maze…")
    tab.editor.press("ControlOrMeta+End")
    tab.page.keyboard.type(" // typed")
    expect(tab.editor).to_contain_text("// typed")
    tab.visitor.paste("SOLE")
    tab.visitor.expect_moves(3)
    tab.page.click("#check-stop")
    expect(tab.report).to_have_attribute("data-verdict", "stopped")
    expect(tab.page.locator("#check-run")).to_be_focused()
    tab.expect_no_sandbox()
    assert RUNNING not in tab.visitor.stored()


def test_stop_keeps_a_fault_that_was_found(tab):
    slow_and_wrong = (
        "function solution(maps) {\n  for (const end = Date.now() + 500; Date.now() < end; );\n  return 0;\n}"
    )
    tab.write("javascript", slow_and_wrong)
    tab.press("#check-run")
    expect(tab.page.locator("#check-stage")).to_contain_text("Found a fault")
    tab.page.click("#check-stop")
    expect(tab.report).to_have_attribute("data-verdict", "failed")
    assert (tab.counter_example(), tab.text("expected"), tab.text("got")) == (FIRST, "16", "0")
    expect(tab.report).to_contain_text("stopped after this fault was found")
    expect(tab.report).not_to_contain_text("No hint")
    tab.expect_no_sandbox()


def test_after_a_crash_the_code_is_there_and_the_tab_says_what_happened(tab):
    rows = ["SLE" + "O" * 27] + ["O" * 30] * 29
    tab.visitor.paste("\n".join(rows))
    tab.write("javascript", HANGS)
    tab.press("#check-one")
    other = tab.visitor.new_tab().open(FIRST)
    other.page.wait_for_function("key => localStorage.getItem(key)", arg=RUNNING)
    assert CheckDriver(other).report.inner_text() == "", "a check that is still running is no crash"
    other.page.close()

    with tab.page.expect_event("crash"), pytest.raises(Exception, match=r"ERR_ABORTED|crash"):
        tab.page.goto("chrome://crash")
    returned = tab.visitor.new_tab().open(FIRST)
    expect(returned.page.locator("#check-report")).to_contain_text(
        "The tab closed while your code was running"
    )
    after = CheckDriver(returned)
    expect(after.editor).to_contain_text("for (;;);")
    after.page.click("#check-show")
    after.visitor.expect_list(rows)
    assert RUNNING not in after.visitor.stored()


def test_the_editor_loads_with_the_tab_and_the_code_is_saved_but_never_shared_or_run(profile):
    visitor, asked = profile(), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.open(FIRST).expect_moves(16)
    assert not [address for address in asked if re.search("/editor/|check", address)]
    address = visitor.share()
    tab = CheckDriver(visitor)
    expect(tab.editor).to_contain_text("def solution(maps):")
    tab.write("python", "# 내 풀이")
    tab.write("javascript", "// mine")
    assert visitor.share() == address

    visitor.reload()
    tab.open()
    expect(tab.editor).to_have_text("// mine")
    tab.page.select_option("#check-language", "python")
    expect(tab.editor).to_have_text("# 내 풀이")
    assert tab.page.workers == []
    tab.editor.press("Escape")
    tab.page.keyboard.press("Tab")
    expect(tab.editor).not_to_be_focused()


def test_code_stored_by_the_first_release_opens(visit):
    visitor = visit()
    frozen = json.loads((ROOT / "tests/frozen/check-v1.json").read_text("utf-8"))
    visitor.page.evaluate("items => Object.assign(localStorage, items)", frozen)
    tab = CheckDriver(visitor)
    expect(tab.editor).to_have_text("const solution = (maps) => 16;")
    tab.page.click("#check-show")
    visitor.expect_rows(["SLEXX"] + ["XXXXX"] * 4)
    tab.page.select_option("#check-language", "python")
    expect(tab.editor).to_contain_text("# 미로 탈출")


def test_a_check_waits_for_the_engine_and_a_worker_that_cannot_load_is_reported(visit):
    tab = CheckDriver(visit(FIRST))
    tab.page.select_option("#check-language", "javascript")
    tab.editor.press("ControlOrMeta+Enter")
    tab.visitor.press("Enter")  # The first problem that the starter fits has the focus.
    expect(tab.page.locator("#check-stage")).to_contain_text("Loading more tools")
    tab.visitor.start_engine()
    expect(tab.report).to_have_attribute("data-verdict", "failed")
    expect(tab.page.locator("#check-busy")).to_be_hidden()

    tab.page.context.route("**/harnesses.json", lambda route: route.abort())
    assert "could not be loaded" in tab.check("python", "def solution(maps): return 0", "refused")
    tab.check("javascript", "const solution = () => 77", "failed", "#check-one")
    assert tab.text("got") == "77"


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, slow({"color_scheme": "dark", "locale": "ko-KR", **PHONE})]
)
def test_the_tab_has_no_barriers(visit, options):
    tab = CheckDriver(visit(FIRST, **options).start_engine())
    code = sample("wrong/start_wall.2.js").replace("{", "{ console.log(maps); // 확인", 1)
    said = tab.check("javascript", code, "failed")
    assert ("시작 칸을 벽으로" if "locale" in options else "the start as a wall") in said
    assert barriers(tab.page) == []


def test_a_verdict_does_not_outlive_its_code_or_its_language(profile):
    visitor = profile()
    visitor.page.add_init_script("delete Promise.withResolvers")  # As in the oldest browsers supported.
    tab = CheckDriver(visitor.open(FIRST).start_engine())
    tab.check("javascript", "const solution = () => 16", "passed", "#check-one")
    tab.editor.press("0")
    expect(tab.report).to_have_text("The code has changed since the last check. Check it again.")
    tab.editor.press("Backspace")
    expect(tab.report).to_have_attribute("data-verdict", "passed")
    tab.run("failed")
    tab.editor.press("0")
    expect(tab.report).to_contain_text("The code has changed since this was found")
    expect(tab.page.locator("#check-show")).to_be_visible()
    tab.page.select_option("#check-language", "python")
    expect(tab.report).to_be_empty()


def test_pasted_code_takes_the_starters_place_and_is_recognised_under_the_wrong_language(tab):
    tab.editor.fill("function solution(maps) { return 16; }")  # Typed, where a paste would choose JavaScript.
    tab.run("refused")
    expect(tab.report).to_contain_text("This looks like JavaScript, but Python is chosen")
    tab.page.get_by_role("button", name="Check it as JavaScript").click()
    expect(tab.report).to_have_attribute("data-verdict", "failed")

    tab.visitor.paste("function solution(maps) { return 17; }", into="#tab-check")
    expect(tab.editor).to_have_text("function solution(maps) { return 17; }")
    tab.visitor.notice("code").get_by_role("button", name="Undo").click()
    expect(tab.editor).to_have_text("function solution(maps) { return 16; }")
    tab.editor.press("ControlOrMeta+End")
    tab.visitor.paste("\nfunction solution(maps) { return 17; }", into=".cm-content")
    tab.visitor.paste("console.log(solution(['SLE']));", into="#tab-check")
    tab.run("failed", "#check-one")
    expect(tab.report).to_contain_text("solution is defined 2 times. Only the last, on line 2,")
    tab.visitor.reload()
    expect(tab.editor).to_contain_text(re.compile(r"return 16.*return 17.*console\.log"))
    expect(tab.page.locator("#tab-check")).to_have_attribute("aria-selected", "true")

    # Code that was out of sight is not only an Undo away.
    tab.page.select_option("#check-language", "python")
    tab.visitor.paste("function solution(maps) { return 18; }", into="#tab-check")
    expect(tab.editor).to_have_text("function solution(maps) { return 18; }")
    expect(tab.page.locator("#check-language")).to_have_value("javascript")
    tab.visitor.reload().page.click("#check-other-version")
    expect(tab.editor).to_contain_text("return 16")


def test_a_paste_chooses_its_language(visit):
    tab = CheckDriver(visit(FIRST))
    pastes = {
        "java": sample("wrong/exit_wall.2.java"),
        "kotlin": "import java.util.*;\nclass Solution { fun solution(maps: Array<String>) = 0 }",
        "swift": "func solution(_ maps: [String]) -> Int { 0 }",
        "cpp": sample("right/one_queue.cpp"),
        "python": "def solution(maps): return 1",
    }
    for (language, code), into in zip(pastes.items(), cycle(["#tab-check", ".cm-content"])):
        tab.page.select_option("#check-language", "javascript")
        tab.visitor.paste(code, into=into)
        expect(tab.page.locator("#check-language")).to_have_value(language)
        assert tab.visitor.stored()["maze-escape:check:1:" + language] == code
    assert "maze-escape:check:1:javascript" not in tab.visitor.stored()


@pytest.mark.parametrize("options", [slow({}), PHONE], ids=["desktop", "phone"])
def test_the_code_keeps_its_room_after_a_failure(visit, options):
    tab = CheckDriver(visit(FIRST, **options).start_engine())
    tab.check("javascript", sample("wrong/start_wall.2.js"), "failed")
    line = tab.page.locator(".cm-line").first.bounding_box()["height"]
    assert tab.page.locator("#check-code").bounding_box()["height"] >= 18 * line
    expect(tab.report.locator("h2")).to_be_in_viewport()


def test_the_report_names_its_python_where_that_matters_and_what_is_wrong_with_code_that_cannot_run(tab):
    said = tab.check("python", "def solution(maps):\n    import numpy\n", "refused")
    assert re.search(r"(?s)Line 2: .* the module numpy is not installed.*standard library only", said)
    assert "It ran on" not in said
    said = tab.check("python", "from functools import cache\ndef solution(maps): return 1\n", "failed")
    assert re.search(r"It ran on Python 3\.14\.\d, and uses something that Python 3\.8 lacks", said)
    assert "numpy" not in said
    code = "def solution(maps): return 16\ndef solution(maps):\n    answer = 0\n    return answer"
    assert "Line 2: The starter code is still there" in tab.check("python", code, "refused")
    assert "A } is missing" in tab.check("javascript", "function solution(maps) {\n  return 1;", "refused")


def test_leaving_asks_first_while_the_code_could_not_be_stored(visit):
    tab = CheckDriver(visit(FIRST))
    tab.write("python", "# kept")
    assert not tab.visitor.leaving_asks()
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw 0 } }")
    tab.editor.press("x")
    assert tab.visitor.leaving_asks()
