"""Running code on a typed input, for a listed problem and for one that is not."""

import json

from playwright.sync_api import expect

from tests.e2e.checking import CLASSIC, CheckDriver, sample
from tests.unlisted import SAMPLES, SOLUTIONS
from tools.project import ROOT

UNLISTED = "tab=check&unlisted=1"


def type_input(tab, typed, expected=""):
    tab.page.fill("#check-typed-input", typed)
    tab.page.fill("#check-typed-output", expected)


def turn_to_unlisted(tab):
    tab.page.click("#problem")
    tab.page.click("#problems-unlisted")
    expect(tab.page.locator("#check-run")).to_have_text("Run")


def test_code_and_inputs_keep_their_places_between_no_problem_an_unlisted_one_and_a_listed_one(visit):
    visitor = visit()
    tab, page = CheckDriver(visitor), visitor.page
    tab.write("python", "def solution(maps):\n    return 'my lever search'")
    visitor.reload()
    tab.open()
    expect(page.locator("#check-typed")).to_be_hidden()
    tab.write("python", SOLUTIONS["programmers-81302"]["python"])
    turn_to_unlisted(tab)
    expect(tab.editor).to_contain_text("def solution(places)")
    for name in ("one", "model", "command", "about", "versions", "typed-run"):
        expect(page.locator("#check-" + name)).to_be_hidden()
    for name in ("board", "result"):
        expect(page.locator("#" + name)).to_be_hidden()
    rows = visitor.rows()
    visitor.paste("2 2\n10\n11", into="#tab-check")
    expect(page.locator("#check-typed-input")).to_have_value("2 2\n10\n11")
    visitor.paste("SOL\nOOE", into="#check-typed-input")
    type_input(tab, '[["POOOP"]]', "[1]")
    assert visitor.rows() == rows

    visitor.choose_problem("boj-2178")
    expect(tab.editor).to_contain_text("rows, columns")
    expect(page.locator("#check-typed-input")).to_have_value("")
    page.click("#check-typed summary")
    type_input(tab, "2 2\n11\n11")
    turn_to_unlisted(tab)
    expect(page.locator("#problem")).to_contain_text("not listed")
    visitor.reload()
    expect(tab.editor).to_contain_text("def solution(places)")
    expect(page.locator("#check-typed-input")).to_have_value('[["POOOP"]]')
    expect(page.locator("#check-typed-output")).to_have_value("[1]")

    page.fill("#check-typed-input", "1" * 200_001)
    tab.run("refused")
    expect(tab.report).to_contain_text("200,000 characters at most")
    page.select_option("#check-language", "java")
    expect(page.locator("#check-unlisted")).to_contain_text("cannot run Java")
    expect(page.locator("#check-run")).to_be_hidden()
    page.select_option("#check-language", "python")

    visitor.choose_problem("boj-2178")
    expect(page.locator("#check-typed-input")).to_have_value("2 2\n11\n11")
    visitor.choose_problem(CLASSIC)
    expect(tab.editor).to_contain_text("my lever search")
    expect(page.locator("#check-versions")).to_be_hidden()


def test_a_typed_input_is_run_and_compared_but_judged_only_where_the_answer_is_known(profile):
    visitor = profile().open(fragment=UNLISTED)
    visitor.start_engine()
    tab, page = CheckDriver(visitor), visitor.page
    typed, output = SAMPLES["leetcode-542"]
    type_input(tab, typed)
    tab.check("javascript", SOLUTIONS["leetcode-542"]["javascript"], "ran")
    assert tab.text("output") == output
    type_input(tab, typed, output.replace("2", "3"))
    expect(tab.report).to_have_attribute("data-verdict", "outdated")
    tab.run("differs")
    assert "row 2, column 1" in tab.text("difference")
    type_input(tab, "", "[]")
    tab.check(
        "javascript", 'console.log(JSON.stringify([...require("fs").readFileSync(0, "utf8")]));', "same"
    )
    assert "Line" not in tab.check("javascript", "function solution(a) {\n  return a;\n}", "refused")

    visitor.choose_problem(CLASSIC)
    page.click("#check-typed summary")
    type_input(tab, "maps = ['SOLOE', 'OOOOO', 'OOOOO', 'OOOOO', 'OOOOO']", "3")
    tab.check("javascript", sample("right/flat_string.js"), "right", "#check-typed-run")
    assert "not the true answer" in tab.text("typed-notice")
    visitor.expect_moves(4)


def test_frozen_unlisted_code_opens_with_its_input_and_a_paste_for_a_listed_problem_comes_along(visit):
    visitor = visit()
    frozen = json.loads((ROOT / "tests/frozen/check-v1-typed.json").read_text("utf-8"))
    visitor.page.evaluate("frozen => Object.assign(localStorage, frozen)", frozen)
    visitor.reload()
    tab, page = CheckDriver(visitor), visitor.page
    expect(tab.editor).to_contain_text("숨바꼭질")
    expect(page.locator("#check-typed-input")).to_have_value("5 17")
    expect(page.locator("#check-typed-output")).to_have_value("4")
    tab.write("python", "print(input(), 'for 2178')")
    visitor.choose_problem("boj-2178")
    expect(page.locator("#check-run")).to_have_text("Check")
    expect(tab.editor).to_contain_text("for 2178")
    turn_to_unlisted(tab)
    expect(tab.editor).to_contain_text("숨바꼭질")

    # A paste is left behind, and harms nothing, once another language's code is on show.
    tab.write("javascript", "function solution(a) { return 'in JavaScript'; }")
    page.select_option("#check-language", "python")
    visitor.choose_problem("programmers-1844")
    turn_to_unlisted(tab)
    expect(tab.editor).to_contain_text("숨바꼭질")

    # A maze that is opened here would be out of sight.
    page.set_input_files("#open", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"SLE"})
    visitor.expect_moves(2)
    expect(page.locator("#board")).to_be_visible()
