"""The Check tab under each problem: hints for wrong code, and no accusation of right code."""

import json
import re

import pytest
from playwright.sync_api import expect

from solver import link
from solver.problems import problem_named
from tests import habits
from tests.e2e.checking import CheckDriver
from tests.e2e.test_problems_page import copied, pick
from tests.markers import slow
from tests.problems import (
    ANSWERS,
    SOLUTIONS,
    kind_of_call,
    one_of_each,
    problem_of,
    solution_files,
    solution_text,
)
from tools.project import ROOT

TABLE = json.loads((ROOT / "solver/checker/messages.json").read_text("utf-8"))
TYPICAL = [
    "boj-2206/wrong/breaks_forgotten.1.py",
    "programmers-159993/wrong/printed.2.js",
    "programmers-1844/wrong/digits_swapped.2.js",
    "programmers-169199/wrong/single_steps.2.js",
    "programmers-67259/wrong/heading_forgotten.4.js",
    "boj-2178/wrong/digits_apart.4.js",
    "boj-1261/wrong/plain_bfs.2.js",
    "boj-1194/wrong/shared_keys.2.js",
    "leetcode-1091/wrong/corner_unchecked.1.py",
    "leetcode-1293/wrong/breaks_forgotten.2.js",
]
LANGUAGES = {"py": "python", "js": "javascript"}


@pytest.mark.parametrize("paths", [TYPICAL[:3], slow(TYPICAL)], ids=["some", "all"])
def test_a_typical_mistake_in_a_problem_gets_its_hint_and_a_small_maze_on_the_board(visit, paths):
    tab = CheckDriver(visit().start_engine())
    for path in paths:
        name, _, file = path.split("/")
        pick(tab.visitor, name).page.select_option("#check-language", LANGUAGES[path[-2:]])
        tab.visitor.paste(solution_text(path), into=".cm-content")  # It takes the starter's place.
        tab.run("failed")
        expect(tab.report).to_contain_text(TABLE["check.hint_" + file.split(".")[0]]["en"][:60])
        text = copied(tab.visitor, "#check-copy")
        tab.visitor.expect_moves(ANSWERS[name](text))
        assert tab.visitor.maps.input_value().replace("\n ", "") == text
        address = copied(tab.visitor, "#check-link")
        maze = link.decode(address)
        assert (link.problem_in(address), problem_named(name).write(maze)) == (name, text)
        assert len(maze.cells) <= 30

    pick(tab.visitor, "boj-2206")
    expect(tab.report).to_be_empty()
    tab.visitor.reload().page.select_option("#check-language", "python")
    expect(tab.editor).to_contain_text("visited[0][0] = 1")
    pick(tab.visitor, "").page.select_option("#check-language", "javascript")
    assert tab.visitor.stored()["maze-escape:check:1:javascript"] == solution_text(TYPICAL[1])


RIGHT = [
    "boj-2206/right/open_zero_both_ends.py",
    "boj-2206/right/readline_events.js",
    "leetcode-1091/right/recurses_by_layer.py",
]
# The command line runs every sample through the same harnesses.
EACH_KIND = one_of_each(
    solution_files("right", ".py", ".js"), lambda path: (path.suffix, kind_of_call(problem_of(path)))
)
OTHERS = [path.relative_to(SOLUTIONS).as_posix() for path in EACH_KIND]


@pytest.mark.parametrize("paths", [RIGHT, slow(OTHERS)], ids=["some", "the others"])
def test_right_code_passes_unchanged_in_the_browser(visit, paths):
    tab = CheckDriver(visit().start_engine())
    for path in paths:
        pick(tab.visitor, path.split("/")[0])
        tab.check(LANGUAGES[path[-2:]], solution_text(path), "passed")
    pick(tab.visitor, "boj-2206")
    tab.check("javascript", "(async () => {\n  await 0;\n  null.x;\n})()", "failed", "#check-one")
    assert tab.text("got").endswith("(line 3)")
    threaded = "import threading\nwork = threading.Thread(target=print, args=[15])\nwork.start()\nwork.join()"
    tab.check("python", threaded, "passed", "#check-one")


@pytest.mark.slow
def test_right_python_that_outgrows_the_browsers_stack_is_not_accused_but_endless_recursion_is(visit):
    tab = CheckDriver(pick(visit().start_engine(), "programmers-1844"))
    said = tab.check("python", solution_text("programmers-1844/right/linked_parents.py"), "passed")
    assert re.search(r"complete up to (\d\d)×\1, and some larger mazes were left out", said)
    tab.visitor.paste(json.dumps([[1] * 2000] * 2))
    tab.visitor.expect_moves(2001)
    chain = "def solution(maps):\n    path = None\n    for _ in range(10**5):\n        path = (path,)\n"
    assert "may still be right" in tab.check("python", chain, "refused", "#check-one")
    endless = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    endless += "far = functools.cache(lambda n: far(n + 1))\ndef solution(maps):\n    return far(0)\n"
    assert "The recursion goes too deep" in tab.check("python", endless, "failed")


@pytest.mark.parametrize(
    "names",
    [
        ["os.write.py", "exit in a thread.py", "handler after exit.py", "exit handler.js", "timers.js"],
        slow(habits.named(habits.RIGHT, ".py", ".js")),
    ],
    ids=["some", "all"],
)
def test_a_program_gets_what_its_judge_gives_it_and_a_local_file_is_named(visit, names):
    problem = habits.PROBLEM
    tab = CheckDriver(pick(visit().start_engine(), problem.id))
    tab.visitor.paste(problem.write(problem.cases.example(0)[0]))
    tab.visitor.expect_moves(15)
    for name in names:
        tab.check(LANGUAGES[name[-2:]], habits.program_of(habits.RIGHT, name), "passed", "#check-one")
    for name in ("stdin.py", "read.js"):
        said = tab.check(LANGUAGES[name[-2:]], habits.program_of(habits.LOCAL_FILES, name), "refused")
        assert "Line 3: The code uses the file local.txt" in said
    deep = habits.program_with("deep(300000); console.log(answer());", ".js")
    tab.visitor.paste(problem.write(problem.cases.written_mazes([" ".join(["1" * 20] * 20)])[0]))
    tab.visitor.expect_moves(39)
    assert "may still be right" in tab.check("javascript", deep, "refused", "#check-one")


@pytest.mark.slow
def test_leetcodes_libraries_are_given_only_to_code_that_needs_them(visit):
    tab = CheckDriver(pick(visit().start_engine(), "leetcode-1091"))
    own = "class Queue {}\n[].map((_, at) => at);\n" + solution_text("leetcode-1091/right/layers.js")
    tab.check("javascript", 'if (globalThis["_"] || globalThis["Queue"]) for (;;);\n' + own, "passed")
    tab.check("javascript", solution_text("leetcode-1091/right/libraries.js"), "passed")
    endless = "class Solution:\n def shortestPathBinaryMatrix(self, grid):\n  return {0}(grid)"
    said = tab.check("python", endless.format("self.shortestPathBinaryMatrix"), "failed")
    assert "The recursion goes too deep" in said
