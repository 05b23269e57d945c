"""--problem on each command, and the check of a class's files, as someone runs them."""

import csv
import io
import json
import os
import re
import subprocess
import sys
import unicodedata

import pytest

from solver import link
from solver.export.testcases import SUFFIXES
from solver.languages import LANGUAGES
from solver.problems import DEFAULT, problem_named
from solver.problems.scoring import RouteScoring
from tests.command_line import maze_escape, need
from tests.markers import slow
from tests.problems import (
    ANSWERS,
    EACH_KIND_OF_CALL,
    EACH_KIND_OF_FORM,
    SOLUTIONS,
    TOOLS,
    plain_solution,
    solution_text,
    verdict_of,
)
from tools.project import ROOT

pytestmark = pytest.mark.not_quick

SAMPLE = "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n"


def test_the_problems_are_listed_by_their_ids_and_one_can_be_shown():
    lines = maze_escape("problems").stdout.splitlines()
    assert sorted(line.split()[0] for line in lines) == sorted(ANSWERS)
    assert sum(" https://acmicpc.net/problem/" in line for line in lines) == sum(
        name.startswith("boj-") for name in ANSWERS
    )
    assert SAMPLE + "=> 15" in maze_escape("problems", "2206").stdout
    done = maze_escape("solve", "-", "--problem", "boj-1")
    assert (done.returncode, "Choose from: boj-2178," in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("problem", "text", "answer", "note"),
    [
        ("boj-2206", SAMPLE, 15, ""),
        ("boj-2206", "1 1\n0\n", 1, ""),
        ("boj-2206", "SXO\nXXE", 4, ""),
        ("boj-2206", "3 3\n011\n111\n110\n", -1, "boj-1261"),
        ("boj-1261", "1 1\n0\n", 0, ""),
        ("boj-14442", SAMPLE.replace("4", "4 2"), 9, ""),
        ("boj-14442", "1 3 11\n010\n", 3, "k is from 1 to 10"),
        ("leetcode-1926", '[["+","+","+"],[".",".","."],["+","+","+"]], [1,0]', 2, ""),
        ("leetcode-1926", '[[".","+"]], [0,0]', -1, ""),
        ("leetcode-1091", "[[1,0],[0,0]]", -1, ""),
        ("programmers-67259", "[[0,0,1],[1,0,0]]", 1300, "would not give"),
        ("programmers-159993", '["OOOLS","XXXEO","XXXXX"]', 2, "5 to 100"),
    ],
)
def test_solve_prints_the_judges_answer(problem, text, answer, note):
    done = maze_escape("solve", "-", "--problem", problem, stdin=text)
    assert (done.stdout, note in done.stderr, bool(done.stderr)) == (f"{answer}\n", True, bool(note))
    assert (
        json.loads(maze_escape("solve", "-", "--problem", problem, "--json", stdin=text).stdout)["answer"]
        == answer
    )


@pytest.mark.parametrize(
    ("flags", "text", "words"),
    [
        ("boj-2206", "[[1,1],[0,1]]", "looks like this: 6 4 ⏎ 0100"),
        ("boj-2178", SAMPLE, "It fits another problem: boj-2206."),
        ("boj-2206", "SLE", "cannot be an input"),
        ("boj-2206 --rules diagonal", SAMPLE, "--rules does not go with --problem"),
        ("programmers-159993", "SOE", "no lever"),
        ("programmers-169199", '["R.."]', "no exit"),
    ],
)
def test_what_is_no_input_of_the_problem_is_refused(flags, text, words):
    done = maze_escape("solve", "-", "--problem", *flags.split(), stdin=text)
    assert (done.returncode, done.stdout, words in done.stderr) == (2, "", True), done.stderr


def test_no_test_is_exported_for_an_oblong_where_right_code_may_assume_a_square():
    done = maze_escape("convert", "-", "--problem", "1091", "--to", "python", stdin="[[0,0,0],[1,1,0]]")
    assert (done.returncode, done.stdout, "a right solution could fail" in done.stderr) == (2, "", True)


def test_the_other_commands_take_the_judges_input():
    def run(*command):
        return maze_escape(*command, "-", "--problem", "boj-2206", stdin=SAMPLE)

    address = run("link").stdout.strip()
    assert link.problem_in(address) == "boj-2206"
    assert maze_escape("solve", address, "--problem", "boj-2206", "--strategy", "state").stdout == "15\n"
    done = maze_escape("solve", address)
    assert (done.stdout, "Add --problem" in done.stderr) == ("14\n", True)
    assert "the judge's answer is 15" in run("explain").stderr
    assert run("convert", "--to", "rows").stdout.startswith("rules: break=1\nSXOO\n")
    assert '["6 4", "0100", ' in run("convert", "--to", "python").stdout


def test_a_counter_example_is_given_as_the_judges_input_and_as_a_link():
    command = ["check", SOLUTIONS / "boj-2206/wrong/breaks_forgotten.1.py", "--problem", "boj-2206"]
    fault = json.loads(maze_escape(*command, "--json", "--base", "https://example.org/").stdout)
    assert fault["expected"] == ANSWERS["boj-2206"](fault["input"]) != fault["got"]
    assert fault["problem"] == "boj-2206"
    assert fault["link"].startswith("https://example.org/#problem=boj-2206&m=")
    assert problem_named("boj-2206").write(link.decode(fault["link"])) == fault["input"]
    text = maze_escape(*command).stdout
    assert f"\n\n{fault['input']}\n" in text
    assert "visited ignores the walls broken" in text
    assert re.match(r"Problem: .*2206.* \(boj-2206\)\n", text)


@pytest.mark.parametrize("problem", EACH_KIND_OF_FORM, ids=lambda problem: problem.id)
@pytest.mark.parametrize(("language", "suffix"), [("python", ".py"), slow("javascript", ".js")])
def test_a_starter_runs_and_is_wrong_with_no_hint(problem, language, suffix, tmp_path):
    verdict = verdict_of(problem, LANGUAGES[language].starter(problem.signature), suffix, tmp_path)
    assert (set(verdict.fault.outcome.text.split()) in ({"0"}, {"[]"}), verdict.hints) == (True, ())


PROGRAMS = [
    (".py", "import sys\nprint(9, file=sys.stderr)\nprint(' 7 ')\nexit()", 7),
    (".py", "import os, threading\nthreading.Thread(target=lambda: print(len(os.read(0, 99)))).start()", 32),
    (".py", "print(15)\nraise SystemExit(3)", "SystemExit: 3 (line 2)"),
    (".py", "print(15.0)", "15.0"),
    (".py", "", "nothing was printed"),
    (".js", "console.error(9); console.log(7); try { process.exit() } catch { console.log(8) }", 7),
    (
        ".js",
        "let all = ''; process.stdin.on('data', d => all += d).on('end', () => console.log(all.length))",
        32,
    ),
    (".js", "(async () => {\n  await 0;\n  null.x;\n})()", "(reading 'x') (line 3)"),
    (".cpp", '#include <cstdio>\nint main() { fputs("9", stderr); puts("7"); }', 7),
    (".cpp", '#include <cstdio>\nint main() { puts("15"); return 1; }', "exit status 1"),
    (
        ".java",
        "import static java.lang.System.*;\nclass A { public static void main(String[] a) { BODY } }".replace(
            "BODY", "err.print(9); out.print(7); exit(0);"
        ),
        7,
    ),
    (
        ".java",
        "class A { public static void main(String[] a) { new Thread(() -> System.out.print(7)).start(); } }",
        7,
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "code", "got"), PROGRAMS)
def test_a_program_is_judged_by_its_output_and_its_exit_status(suffix, code, got, tmp_path):
    if suffix in TOOLS:
        need(TOOLS[suffix])
    (tmp_path / f"a{suffix}").write_text(code)
    fault = json.loads(maze_escape("check", tmp_path / f"a{suffix}", "--problem", "2178", "--json").stdout)
    if got == 32:
        assert fault["got"] == len(fault["input"])
    else:
        assert str(fault["got"]).endswith(str(got))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("problem", "suffix", "code", "words"),
    [
        ("1293", ".py", "def shortestPath(grid, k): pass", "class Solution: def shortestPath(self, grid, k)"),
        (
            "1293",
            ".cpp",
            "int shortestPath() { return 0; }",
            "int shortestPath(vector<vector<int>>& grid, int k)",
        ),
        ("1293", ".cpp", "class Solution {};", "int shortestPath(vector<vector<int>>& grid, int k)"),
        (
            "1844",
            ".java",
            "class Solution { int solution(String[] a) { return 0; } }",
            "solution(int[][] maps)",
        ),
        ("2178", ".cpp", "int solution() { return 0; }", "int main()"),
        ("2178", ".java", "class Solution {}", "public static void main"),
        ("2178", ".js", "n, m = map(int, input().split())\nfor _ in range(n): pass", "looks like Python"),
    ],
)
def test_code_that_does_not_fit_the_problem_is_told_what_it_needs(problem, suffix, code, words, tmp_path):
    if suffix in TOOLS:
        need(TOOLS[suffix])
    (tmp_path / f"a{suffix}").write_text(code)
    done = maze_escape("check", tmp_path / f"a{suffix}", "--problem", problem)
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr


@pytest.fixture
def classroom(tmp_path):
    files = {
        "=1+1.py": solution_text("boj-2178/right/plain.py"),
        "가.py": "while True: pass",
        unicodedata.normalize("NFD", "김철수.py"): solution_text("boj-2178/wrong/off_by_one.1.py"),
        "깨짐.py": "print(",
        "모둠/풀이.kt": "fun main() {}",
        "명단.txt": "",
        ".hidden/a.py": "",
    }
    for name, code in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, "utf-8")
    return tmp_path


def test_a_folder_gives_a_table_for_excel_whatever_is_in_it(classroom):
    command = [sys.executable, "-m", "solver", "check", ".", "--problem", "boj-2178", "--csv"]
    options = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "cp949:replace"}
    done = subprocess.run(command, cwd=classroom, capture_output=True, env=os.environ | options)
    assert (done.returncode, done.stdout[:3], b"[5/5]" in done.stderr) == (1, b"\xef\xbb\xbf", True)
    head, *lines = csv.reader(io.StringIO(done.stdout.decode("utf-8-sig"), newline=""))
    assert head == ["file", "verdict", "mistake", "link", "problem"]
    assert {line[-1] for line in lines} == {"boj-2178"}
    table = {name: rest for name, *rest in lines}
    assert {name: rest[0] for name, rest in table.items()} == {
        "'=1+1.py": "pass",
        "가.py": "fault",
        "김철수.py": "fault",
        "깨짐.py": "cannot run",
        os.path.join("모둠", "풀이.kt"): "cannot run",
    }
    assert (table["김철수.py"][1], link.problem_in(table["김철수.py"][2])) == ("off by one", "boj-2178")
    assert "명단.txt" in done.stderr.decode("cp949")
    assert done.stderr.decode("cp949").splitlines()[-2:] == ["The commonest mistakes", "   1  off by one"]


def test_several_files_get_a_line_each_and_one_status(classroom):
    right, other = classroom / "=1+1.py", SOLUTIONS / "boj-2178/right/cut_last_character.py"
    done = maze_escape("check", right, other, "--problem", "boj-2178")
    assert (done.returncode, done.stdout) == (
        0,
        f"{right}\tpass\t\t\tboj-2178\n{other}\tpass\t\t\tboj-2178\n",
    )
    done = maze_escape("check", classroom / "absent.py", right, "--problem", "boj-2178", "--json")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, [(line["file"], line["ok"]) for line in lines]) == (
        1,
        [(str(classroom / "absent.py"), False), (str(right), True)],
    )
    assert [line["problem"] for line in lines] == ["boj-2178"] * 2
    assert maze_escape("check", ROOT / "docs").returncode == 2


RUNS = {
    "python": [[sys.executable, "Solution.py"]],
    "javascript": [["node", "Solution.js"]],
    "java": [["javac", "-d", ".", "Solution.java"], ["java", "SolutionTest"]],
    "cpp": [["g++", "-o", "run", "Solution.cpp"], ["./run"]],
}
EXPORTS = [
    pytest.param(
        problem,
        language,
        id=f"{problem.id}-{language}",
        marks=() if problem.number in ("1293", "2178") else pytest.mark.slow,
    )
    for problem in EACH_KIND_OF_CALL
    # test_testcases.py has the default one, and test_signatures.py every other type of argument and result.
    if problem is not DEFAULT and isinstance(problem.scoring, RouteScoring)
    for language in RUNS
]


@pytest.mark.skipif(sys.platform == "win32", reason="the program under test is a shell script")
@pytest.mark.parametrize(("problem", "language"), EXPORTS)
def test_an_exported_file_calls_the_solution_as_the_judge_does(problem, language, tmp_path):
    need(RUNS[language][0][0])
    signature, maze = problem.signature, problem.cases.example(0)[0]
    tests = maze_escape(
        "convert", "-", "--problem", problem.id, "--to", language, stdin=problem.write(maze)
    ).stdout
    answer = problem.answer(maze)

    def run(code):
        (tmp_path / f"Solution.{SUFFIXES[language]}").write_text(code, "utf-8")
        done = [subprocess.run(each, cwd=tmp_path, capture_output=True, text=True) for each in RUNS[language]]
        return done[-1].returncode, "".join(each.stdout + each.stderr for each in done)

    if signature.is_program:
        # Whatever its own language, it starts the program that COMMAND names.
        (tmp_path / "solution.py").write_text(plain_solution(problem))
        (tmp_path / "solution").write_text(f"#!/bin/sh\nexec '{sys.executable}' solution.py\n")
        (tmp_path / "solution").chmod(0o755)
        code = tests = tests.replace("node solution.js", "./solution").replace(
            '"java", "Main"', '"./solution"'
        )
    else:
        # Run on its own, a file has none of the judge's libraries, such as lodash.
        paths = sorted(SOLUTIONS.glob(f"{problem.id}/right/*.{SUFFIXES[language]}"))
        plain = [path for path in paths if not re.search(r"\b_\.|new \w*Queue\(", path.read_text("utf-8"))]
        path = max(plain, key=lambda path: path.stem == "plain")
        own = re.sub(r"(?m)^package .*", "", path.read_text("utf-8"))
        if language == "java" and "class Solution" not in own:
            pytest.skip("the exported file needs the class to be called Solution")
        imports = {"python": "from typing import *\n", "java": "import java.util.*;\n"}.get(language, "")
        code = tests + own if language == "cpp" else imports + own + tests
    status, said = run(code)
    assert (status, said.endswith("The case passed.\n")) == (0, True), said
    status, said = run(code.replace(tests, tests.replace(f", {answer})", f", {answer + 1})")))
    assert (status, f"Expected {answer + 1}, got {answer} for" in said) == (1, True), said


@pytest.mark.slow
@pytest.mark.parametrize("name", ["1844", "1293", "2206"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_a_whole_test_file(name, language):
    code = maze_escape("check", "--export", language, "--problem", name).stdout
    assert re.search(r"All 2\d\d cases passed", code)
    assert [code.count(bracket) for bracket in "([{"] == [code.count(bracket) for bracket in ")]}"]
