"""The test files, compiled and run against a textbook solution in each language whose tools are here."""

import re
import subprocess
import sys

import pytest

from solver import solution
from solver.export.testcases import SUFFIXES, write_tests
from solver.formats import read
from solver.languages import LANGUAGES
from solver.problems import PROBLEMS
from tests.command_line import need
from tests.markers import slow
from tests.mazes import CONTEST, FIRST, open_rows, random_rows

pytestmark = pytest.mark.not_quick

PYTHON = """
def solution(maps):
    cells = {(r, c): x for r, row in enumerate(maps) for c, x in enumerate(row) if x != "X"}
    queue = [(r, c, False, 0) for (r, c), x in cells.items() if x == "S"]
    seen = set()
    for r, c, pulled, moves in queue:
        if (r, c) not in cells or (r, c, pulled) in seen: continue
        seen.add((r, c, pulled))
        if pulled and cells[r, c] == "E": return moves
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            queue.append((r + dr, c + dc, pulled or cells[r, c] == "L", moves + 1))
    return -1
"""
JAVASCRIPT = """
function solution(maps) {
    const top = maps.findIndex(row => row.includes("S")), seen = new Set();
    const queue = [[top, maps[top].indexOf("S"), false, 0]];
    for (const [r, c, pulled, moves] of queue) {
        const cell = maps[r]?.[c] ?? "X", key = [r, c, pulled].join();
        if (cell === "X" || seen.has(key)) continue;
        seen.add(key);
        if (pulled && cell === "E") return moves;
        for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]])
            queue.push([r + dr, c + dc, pulled || cell === "L", moves + 1]);
    }
    return -1;
}
"""
JAVA = """
import java.util.*;
class Solution {
    public int solution(String[] maps) {
        int h = maps.length, w = maps[0].length(), at = String.join("", maps).indexOf('S');
        boolean[][][] seen = new boolean[h][w][2];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {at / w, at % w, 0, 0});
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            if (s[0] < 0 || s[0] >= h || s[1] < 0 || s[1] >= w || seen[s[0]][s[1]][s[2]]) continue;
            seen[s[0]][s[1]][s[2]] = true;
            char cell = maps[s[0]].charAt(s[1]);
            if (cell == 'E' && s[2] == 1) return s[3];
            if (cell != 'X') for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
                queue.add(new int[] {s[0] + d[0], s[1] + d[1], cell == 'L' ? 1 : s[2], s[3] + 1});
        }
        return -1;
    }
}
"""
CPP = """
#include <array>
#include <string>
#include <vector>
using namespace std;
int solution(vector<string> maps) {
    int h = maps.size(), w = maps[0].size();
    vector<array<int, 4>> queue;
    vector<char> seen(2 * h * w);
    for (int at = 0; at < h * w; at++) if (maps[at / w][at % w] == 'S') queue.push_back({at / w, at % w});
    for (size_t next = 0; next < queue.size(); next++) {
        auto [r, c, pulled, moves] = queue[next];
        if (r < 0 || r >= h || c < 0 || c >= w || maps[r][c] == 'X') continue;
        if (seen[2 * (r * w + c) + pulled]) continue;
        seen[2 * (r * w + c) + pulled] = 1;
        if (pulled && maps[r][c] == 'E') return moves;
        for (int d : {-1, 1}) {
            queue.push_back({r + d, c, pulled || maps[r][c] == 'L', moves + 1});
            queue.push_back({r, c + d, pulled || maps[r][c] == 'L', moves + 1});
        }
    }
    return -1;
}
"""
TOOLS = {
    "python": (PYTHON, [[sys.executable, "Solution.py"]]),
    "javascript": (JAVASCRIPT, [["node", "Solution.js"]]),
    "java": (JAVA, None),  # Its heading has the commands.
    "cpp": (CPP, [["g++", "-std=c++17", "-o", "run", "Solution.cpp"], ["./run"]]),
}
COMPILED_ARE_SLOW = [
    "python",
    "javascript",
    *(slow(name) for name in ("java", "cpp")),
]


def run(language, cases, folder, join=lambda code, tests: code + tests, speech="en"):
    """Join a solution and its exported test in one file, and run it."""
    (code, commands), tests = TOOLS[language], write_tests(language, cases, speech=speech)
    commands = commands or [line.split() for line in re.findall("^//     (.*)", tests, re.M)]
    need(commands[0][0])
    (folder / f"Solution.{SUFFIXES[language]}").write_text(join(code, tests), "utf-8")
    for command in commands[:-1]:
        subprocess.run(command, cwd=folder, check=True)
    program = folder / "run" if commands[-1] == ["./run"] else commands[-1][0]
    return subprocess.run([program, *commands[-1][1:]], cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("language", COMPILED_ARE_SLOW)
def test_thousands_of_cases_and_the_tallest_maze_compile_and_pass(language, tmp_path):
    # More distinct rows than one JVM class has constants for.
    many = [random_rows(17, 20, 0.6, seed) for seed in range(2000)]
    cases = [*CONTEST, (open_rows(2048, 3), 2049), *((rows, solution(rows)) for rows in many)]
    done = run(language, cases, tmp_path)
    assert (done.returncode, done.stdout) == (0, "All 2019 cases passed.\n")


@pytest.mark.parametrize("language", TOOLS)
def test_a_wrong_answer_fails_and_shows_its_maze(language, tmp_path):
    done = run(language, [(FIRST, 17)], tmp_path)
    assert (done.returncode, done.stdout.splitlines()) == (1, ["Expected 17, got 16 for", *FIRST])


@pytest.mark.parametrize("language", COMPILED_ARE_SLOW)
def test_a_korean_file_runs_and_reports_in_korean(language, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    done = run(language, [(FIRST, 17)], tmp_path, speech="ko")
    assert (done.returncode, done.stdout.splitlines()) == (1, ["정답 17, 실행 결과 16, 입력:", *FIRST])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_korean_file_has_no_english_comment_and_opens_again_with_its_answers(language):
    for problem in PROBLEMS:
        code = write_tests(language, [], problem, "ko")
        assert all(re.search("[가-힣]", line) for line in re.findall(r"(?m)^(?://|#) \S.*", code))
    found = read(write_tests(language, CONTEST, speech="ko")).mazes
    assert [(each.maze.rows(), each.answer) for each in found] == list(CONTEST)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_holds_the_rows_and_balances_its_brackets(language):
    code = write_tests(language, [(FIRST, 16)])
    assert '"SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"' in code
    assert [code.count(bracket) for bracket in "([{"] == [code.count(bracket) for bracket in ")]}"]


@pytest.mark.parametrize(
    "parameter",
    [
        slow("vector<string> maps"),
        "vector<string>& maps",
        slow("const vector<string> &maps"),
    ],
)
def test_cpp_goes_above_a_solution_that_has_a_main_of_its_own(parameter, tmp_path):
    def join(code, tests):
        assert tests.startswith("// Put this above your solution")
        return tests + code.replace("vector<string> maps", parameter) + 'int main() { puts("mine"); }'

    done = run("cpp", [(FIRST, 16)], tmp_path, join)
    assert (done.returncode, done.stdout) == (0, "The case passed.\n")
