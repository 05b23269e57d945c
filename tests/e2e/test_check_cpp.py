"""C++ on the page, with the real Clang."""

import json
import re

import pytest
from playwright.sync_api import expect

from solver.checker.hints.wording import hint_key, hint_values
from solver.messages import message
from tests.e2e.checking import RUNNING, CheckDriver, cpp_solution, download_compiler, sample
from tests.e2e.test_problems_page import pick
from tests.habits import LOCAL_FILES, PROBLEM, RIGHT, named, program_of, program_with
from tests.mazes import FIRST
from tests.problems import SOLUTIONS, hint_for, kind_of_call, one_of_each, problem_of, solution_files

COMPILER = "**/compiler/*"
COUNT_BUILDS = """window.builds = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...all) { builds += !!all[0]?.flags; post.apply(this, all); };"""


@pytest.fixture
def tab(visit):
    return download_compiler(CheckDriver(visit(FIRST).start_engine()))


def test_the_compiler_is_fetched_once_after_asking_and_wrong_code_gets_its_counter_example(profile):
    visitor, fetched = profile(), []
    visitor.page.add_init_script(COUNT_BUILDS)
    visitor.page.context.route(COMPILER, lambda route: fetched.append(route))
    tab = CheckDriver(visitor.open(FIRST).start_engine())
    assert re.search(r"download of 2\d MB", tab.check("cpp", sample("wrong/lever_ignored.2.cpp"), "asking"))
    assert fetched == []

    with visitor.page.context.expect_event("request", lambda request: "/compiler/" in request.url):
        tab.page.click("#check-download")
    expect(tab.page.locator("#check-stage")).to_contain_text("Downloading the C++ compiler")
    tab.page.get_by_role("button", name="Cancel").click()
    expect(tab.report).to_have_attribute("data-verdict", "stopped")
    visitor.page.context.route(COMPILER, lambda route: route.abort())
    tab.run("asking")
    tab.run("refused", "#check-download")
    expect(tab.report).to_contain_text("could not be downloaded")

    visitor.page.context.unroute(COMPILER)
    tab.page.evaluate("builds = 0")
    tab.run("failed", "#check-download")
    expect(tab.report).to_contain_text("the lever is ignored")
    rows = tab.counter_example()
    tab.page.click("#check-show")
    visitor.expect_list(rows)
    tab.run("failed", "#check-one")
    assert tab.page.evaluate("builds") == 1

    visitor.page.context.route(COMPILER, lambda route: route.abort())
    visitor.reload().start_engine()
    tab.open()
    assert "evidence, not proof" in tab.check("cpp", sample("right/globals_and_main.cpp"), "passed")


@pytest.mark.slow
def test_faults_are_named_with_their_lines(tab):
    said = tab.check("cpp", cpp_solution("return stpes;"), "refused")
    assert "Line 6: The code does not compile: use of undeclared identifier 'stpes'" in said
    expect(tab.page.locator(".check-marked")).to_have_text("return stpes;")
    assert "int solution(vector<string> maps)" in tab.check("cpp", "int solve() { return 0; }", "refused")

    # The compiler keeps no file of one build for the next, and can read none of the site's.
    for name in ("/module", "/calls", "../index.html"):
        said = tab.check("cpp", f'#include "{name}"\n' + cpp_solution("return 0;"), "refused")
        assert f"'{name}' file not found" in said

    body = """int n = maps.size(), k = maps[0].size() - 3; vector<int> v(2); queue<int> q; puts("hi");
    if (k == 0) return grid[n - 2][0];
    if (k == 1) return v[k + 1];
    if (k == 2) return n / (k - 2);
    if (k == 3) return q.front();
    if (k == 4) return v.at(k);
    if (k == 5) return deep(k);
    if (k == 6) for (;;) q.push(k);
    if (k == 7) return grid[0][k * 3LL];"""
    above = "int grid[9][9]; int deep(int k) { volatile int a = k; return deep(k + 1) + a; }"
    tab.write("cpp", cpp_solution(body, above))
    faults = [
        "index -1 is out of range for int[9][9] (line 7)",
        "vector[] index out of range (line 8)",
        "division by zero (line 9)",
        "deque::front called on an empty deque (line 10)",
        "index or key out of range (line 11)",
        "stack overflow (line 5)",
        "no answer: it ran out of memory",
        "index 21 is out of range for int[9] (line 14)",
        "a function ended without its return (line 5)",
    ]
    for extra, fault in enumerate(faults):
        tab.visitor.paste("SLE" + "O" * extra)
        tab.visitor.expect_list(["SLE" + "O" * extra])
        tab.run("failed", "#check-one")
        assert (tab.text("got"), tab.text("printed").strip()) == (fault, "hi")
        assert ("pass by luck" in tab.report.inner_text()) == (extra in (0, 1, 3, 7, 8))


@pytest.mark.slow
def test_code_that_is_right_on_a_judge_is_not_accused(tab):
    above = "int visit[4][4], y1, count; struct Cell { int row; };"
    body = """long far = 1L << 40, most = LONG_MAX; int n = maps.size(); bool seen[n][n] = {false,};
    fill(&visit[0][0], &visit[4][0], 4); Cell cell = {maps.size()}; y1 = count = cell.row;
    char text[30]; sprintf(text, "%ld", far); priority_queue<long> heap; heap.push(stol(text));
    return (heap.top() >> 38) * visit[3][3] * (most > far) + seen[1][1] + y1 - count;"""
    said = tab.check("cpp", "#include <climits>\n" + cpp_solution(body, above), "passed", "#check-one")
    assert "were changed to compile here: count, visit, y1" in said

    above = """struct Hash { size_t operator()(int n) const { return std::hash<int>()(n); } };
    struct Own { void find(int) {} int size() { return -1; } };"""
    body = """size_t key = size_t(maps.size()) << 40, at = maps[0].find('?'); Own own; own.find(1);
    long long below = maps.size() - 7, both = maps.size() - maps[0].length() * 2;
    unordered_set<int, Hash> seen = {1}; bool is_right = key >> 40 == 5 && at == string::npos && below == -2;
    is_right &= both == -5 && own.size() < 0 && *seen.find(1) == 1 && min(maps.size(), 9UL) == 5;
    return is_right * 16 * (maps.size() - 6 > 1e18) * seen.count(1);"""
    tab.check("cpp", "#include <unordered_set>\n" + cpp_solution(body, above), "passed", "#check-one")
    mixed = cpp_solution("return min(maps.size(), sizeof maps);")
    assert "may be right all the same" in tab.check("cpp", mixed, "refused", "#check-one")

    deep = "int deep(int k) { volatile int a = k; return k ? deep(k - 1) + a - k : 16; }"
    tab.check(
        "cpp", cpp_solution("return deep(maps[0].size() > 5 ? 90000 : 3000);", deep), "passed", "#check-one"
    )
    tab.visitor.paste("SLE" + "O" * 200)
    tab.visitor.expect_moves(2)
    tab.run("refused", "#check-one")
    expect(tab.report).to_contain_text("may still be right")

    tab.check("cpp", cpp_solution("try { return 16; } catch (...) { return 0; }"), "refused")
    expect(tab.report).to_contain_text("has no exceptions")
    tab.run("program", "#check-program")


@pytest.mark.slow
def test_a_program_gets_gccs_library_and_a_judges_stack_but_no_local_file(tab):
    pick(tab.visitor, PROBLEM.id).paste(PROBLEM.input_text(PROBLEM.cases.example(0)))
    tab.visitor.expect_moves(15)
    for name in named(RIGHT, ".cpp"):
        tab.check("cpp", program_of(RIGHT, name), "passed", "#check-one")
    said = tab.check("cpp", program_of(LOCAL_FILES, "freopen.cpp"), "refused")
    assert "Line 3: The code uses the file local.txt" in said
    large = program_with("volatile int far[30'000'000]; far[search(cin)] = 15; cout << far[15];", ".cpp")
    assert "may be right all the same" in tab.check("cpp", large, "refused", "#check-one")
    tab.run("program", "#check-program")


def test_a_device_that_cannot_run_the_compiler_is_offered_the_test_program(visit):
    tab = CheckDriver(visit(FIRST).start_engine())
    tab.page.context.route(
        "**/check-compiler.js",
        lambda route: route.fulfill(
            content_type="text/javascript", body="delete self.DecompressionStream;" + route.fetch().text()
        ),
    )
    assert "This device could not run" in tab.check("cpp", cpp_solution("return 0;"), "refused")
    tab.run("program", "#check-program")
    expect(tab.report).to_contain_text("g++")

    tab.page.evaluate("key => localStorage.setItem(key, 'compiler')", RUNNING)  # As after a crash in it.
    tab.visitor.reload()
    expect(tab.report).to_contain_text("This device could not run")


def test_leetcodes_libraries_are_part_of_the_offline_copy_and_the_compiler_is_not(site_folder):
    kept = json.loads(re.search(r"(?s)BUILD = (.*?);\n", (site_folder / "service-worker.js").read_text())[1])
    (script,) = (name for name in kept["files"] if name.endswith("check-worker.js"))
    assert "class MinPriorityQueue" in (site_folder / script).read_text("utf-8")
    (compiler,) = (site_folder / "compiler").iterdir()
    assert sum((site_folder / name).stat().st_size for name in kept["files"]) < compiler.stat().st_size


@pytest.mark.slow
def test_a_right_sample_for_each_kind_of_call_passes(tab):
    """That of Baekjoon 14442 has 44 MB of global arrays, which the compiler has to write to a file."""
    paths = one_of_each(solution_files("right", ".cpp"), lambda path: kind_of_call(problem_of(path)))
    for path in dict.fromkeys([*paths, *SOLUTIONS.glob("boj-14442/right/*.cpp")]):
        pick(tab.visitor, path.parts[-3])
        said = tab.check("cpp", path.read_text("utf-8"), "passed")
        may_recurse = problem_of(path).notation.rules_with().endswith("regions")
        assert may_recurse or "left out" not in said, path


@pytest.mark.slow
def test_a_wrong_sample_for_each_style_gets_the_hint_that_the_command_line_gives(tab):
    for path in one_of_each(solution_files("wrong", ".cpp"), lambda path: problem_of(path).signature.style):
        problem = problem_of(path)
        pick(tab.visitor, problem.id)
        said = tab.check("cpp", path.read_text("utf-8"), "failed")
        assert message(hint_key(problem, hint_for(path)), "en", hint_values(problem)) in said, path
        assert "left out" not in said, path
