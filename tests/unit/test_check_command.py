"""`maze-escape check`, as someone runs it."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from solver.checker.running.usage import from_ps, usage_of
from solver.checker.trials import CheckError
from solver.cli.checking import check_file
from solver.problems import DEFAULT
from tests.command_line import maze_escape, need
from tests.markers import slow
from tests.mazes import FIRST, SECOND
from tools.project import ROOT

pytestmark = pytest.mark.not_quick

SOLUTIONS = ROOT / "tests/solutions/programmers-159993"
PLAIN = (SOLUTIONS / "right/two_passes.py").read_text("utf-8")
TOOLS = {"js": "node", "cpp": "g++", "java": "javac"}
# Each puts a body on line 3.
FRAMES = {
    "py": "# 미로 탈출\ndef solution(maps):\n    BODY\n",
    "js": "// 미로 탈출\nfunction solution(maps) {\n  BODY\n}\n",
    "cpp": "// 미로 탈출\nint solution(std::vector<std::string> maps) {\n  BODY\n}\n",
    "java": "// 미로 탈출\nclass Solution { public int solution(String[] maps) {\n  BODY\n} }\n",
}


def usual(languages, rows):
    """Return rows that begin with a language as parameters. Those of other languages are in the slow set."""
    return [row if row[0] in languages else slow(*row) for row in rows]


@pytest.fixture
def check(tmp_path):
    def run(language, code, *flags, encoding="utf-8"):
        if language in TOOLS:
            need(TOOLS[language])
        path = tmp_path / f"내 풀이.{language}"
        path.write_bytes(code.encode(encoding))
        return maze_escape("check", path, *flags)

    return run


@pytest.fixture
def fault_of(check):
    def run(language, body):
        done = check(language, FRAMES[language].replace("BODY", body), "--json")
        assert (done.returncode, done.stderr) == (1, "")
        return json.loads(done.stdout)

    return run


def test_a_pass_says_what_was_tried_and_that_it_is_no_proof(check):
    done = check("py", PLAIN)
    assert done.returncode == 0
    assert re.match(r"Problem: .* \(programmers-159993\)\n", done.stdout)
    assert re.search(r"2000 random ones, and \d+ worst cases of up to 100×100", done.stdout)
    assert "evidence, not proof" in done.stdout
    assert f"It ran on Python {platform.python_version()}." in done.stdout


def test_a_fault_is_reported_in_the_same_way_on_every_run():
    first, second = (maze_escape("check", SOLUTIONS / "wrong/start_wall.1.py") for _ in range(2))
    assert (first.returncode, first.stdout) == (1, second.stdout)
    assert "LOSOE\n" + "OOOOO\n" * 4 in first.stdout
    assert "expected: 6\ngot:      8\n" in first.stdout
    assert "Hint: Its answers are those of a search that treats the start as a wall" in first.stdout


def test_chance_hashes_and_addresses_do_not_change_the_report(fault_of):
    body = "import random; return [object(), hash('S'), random.random()]"
    assert fault_of("py", body) == fault_of("py", body)


@pytest.mark.parametrize(
    ("language", "body", "got"),
    [
        ("py", "return maps[200]", "IndexError: list index out of range"),
        ("js", "return maps[200].length;", "TypeError: Cannot read properties of undefined"),
        ("cpp", "return *(volatile int*)(maps.size() / 200);", "segmentation fault"),
        ("java", "return maps[200].length();", "ArrayIndexOutOfBoundsException"),
    ],
)
def test_a_crash_is_reported_with_its_line(fault_of, language, body, got):
    fault = fault_of(language, body)
    assert got in fault["got"]
    assert fault["got"].endswith("(line 3)") or (language == "cpp" and sys.platform != "linux")
    assert (fault["ok"], fault["hint"]) == (False, None)
    assert "X" not in "".join(fault["maps"])


@pytest.mark.parametrize(
    ("language", "body"),
    usual(
        ["java"],
        [
            ("cpp", "volatile int kept = solution(maps); return kept + 1;"),
            ("java", "return solution(maps) + 1;"),
        ],
    ),
)
def test_a_stack_overflow_in_compiled_code_gets_the_hint_on_recursion(fault_of, language, body):
    assert "recursion goes too deep" in fault_of(language, body)["hint"]


@pytest.mark.parametrize(
    ("language", "body"),
    usual(
        ["py"],
        [
            ("py", "while maps[0] == 'LOOXS': print('again')\n    return 16"),
            ("js", "while (maps[0] == 'LOOXS') console.log('again'); return 16;"),
            ("cpp", 'while (maps[0] == "LOOXS") puts("again"); return 16;'),
            ("java", 'while (maps[0].equals("LOOXS")) System.out.println("again"); return 16;'),
        ],
    ),
)
def test_an_endless_loop_is_stopped_and_reported_with_its_maze_and_the_first_it_printed(
    fault_of, language, body
):
    fault = fault_of(language, body)
    assert (fault["maps"], fault["expected"], fault["hint"]) == (SECOND, -1, None)
    assert fault["got"] == "no answer within the time limit of 2 s"
    assert fault["printed"] == ("again\n" * 400)[:2000] + "…"


@pytest.mark.parametrize(
    ("language", "body"),
    usual(
        ["py"],
        [
            ("py", "while True: maps.append('O' * 10**7)"),
            ("js", "for (;;) maps.push(new Uint8Array(1e7).fill(1));"),
            ("cpp", "for (;;) maps.emplace_back(10000000, 'O');"),
            ("java", "for (Object[] all = {}; ; ) all = new Object[] {all, new byte[10000000]};"),
        ],
    ),
)
def test_code_that_eats_memory_is_stopped(fault_of, language, body):
    fault = fault_of(language, body)
    assert (fault["maps"], fault["got"]) == (FIRST, "no answer: it ran out of memory")


def test_code_that_ends_its_process_is_reported(fault_of):
    assert fault_of("py", "import os; os._exit(3)")["got"] == "no answer: the program ended (exit status 3)"


def test_what_the_code_prints_or_reads_cannot_change_the_verdict(check):
    body = "import os, sys; os.write(1, b'number\\t0\\t16\\n\\x1b[2J'); sys.stdin.read(); sys.stdout.close()"
    done = check("py", FRAMES["py"].replace("BODY", body))
    assert done.returncode == 1
    assert "got:      None\n" in done.stdout
    assert done.stdout.endswith("| number\t0\t16\n| ?[2J\n")


@pytest.mark.parametrize("language", ["py", "js", "java", slow("cpp")])
def test_a_syntax_error_and_a_missing_solution_are_bad_input(check, language):
    broken = check(language, FRAMES[language].replace("BODY", "return 1 +* ;"))
    missing = check(language, FRAMES[language].replace("BODY", "return 1;").replace(" solution", " solve"))
    for done, words in ((broken, "Line 3: The code "), (missing, "The code has no solution")):
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert done.stderr.startswith("maze-escape: " + words)


def test_a_failure_before_solution_is_bad_input_and_one_in_the_files_own_test_is_not(check):
    done = check("py", "\nimport no_such_module\n" + PLAIN)
    assert (done.returncode, "Line 2: The code failed before" in done.stderr) == (2, True)
    assert check("py", PLAIN + "assert solution(['SLE']) == 5\nrows = input()\n").returncode == 0


@pytest.mark.parametrize("encoding", ["cp949", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_korean_files_from_windows_are_read(check, encoding):
    code = FRAMES["py"].replace("BODY", "print('레버')").replace("\n", "\r\n")
    assert json.loads(check("py", code, "--json", encoding=encoding).stdout)["printed"] == "레버\n"


def test_a_file_that_is_no_text_is_refused(tmp_path):
    (tmp_path / "a.py").write_bytes(b"\x7fELF\2\1\1" + bytes(9))
    done = maze_escape("check", tmp_path / "a.py")
    assert (done.returncode, done.stderr) == (2, "maze-escape: The file is not text. Save it as UTF-8.\n")


@pytest.mark.parametrize("language", TOOLS)
def test_a_missing_compiler_is_named(tmp_path, monkeypatch, language):
    (tmp_path / f"a.{language}").write_text("")
    monkeypatch.setenv("PATH", str(tmp_path))
    done = maze_escape("check", tmp_path / f"a.{language}")
    assert (done.returncode, done.stderr.split()[1]) == (2, TOOLS[language])


def test_other_languages_get_a_test_file_that_tells_right_from_wrong(check):
    done = check("swift", "func solution(_ maps: [String]) -> Int { 0 }")
    assert (done.returncode, "check FILE --program" in done.stderr) == (2, True)
    assert "--export LANGUAGE" in check("rs", "fn main() {}").stderr
    assert '"SOOOL"' in maze_escape("check", "--export", "kotlin").stdout
    assert "swift" in maze_escape("check", "--export", "cobol").stderr
    tests = maze_escape("check", "--export", "python").stdout
    for name, status in (("right/deep_recursion.py", 0), ("wrong/infinity.1.py", 1)):
        code = (SOLUTIONS / name).read_text("utf-8") + tests
        assert (
            subprocess.run([sys.executable, "-"], input=code.encode(), capture_output=True).returncode
            == status
        )


def test_the_wheel_carries_every_harness(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", ROOT, "-w", tmp_path], capture_output=True, check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())
    files = [path for path in ROOT.glob("solver/languages/harness/**/*.*") if path.suffix != ".pyc"]
    assert {path.relative_to(ROOT).as_posix() for path in files} - packed == set()
    assert {"solver/languages/harness/include/bits/stdc++.h", "solver/py.typed"} <= packed


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
@pytest.mark.parametrize(("flags", "status"), [((), 1), (("--csv",), 130)])
def test_ctrl_c_keeps_a_fault_that_was_already_found(tmp_path, flags, status):
    os.mkfifo(tmp_path / "news")
    # Only the search for the cause gets past the two examples.
    body = f"if maps not in {[FIRST, SECOND]}: open({str(tmp_path / 'news')!r}, 'w').close(); time.sleep(99)"
    code = "import time\n" + FRAMES["py"].replace("BODY", body + "\n    return 7")
    (tmp_path / "a.py").write_text(code, "utf-8")
    command = [sys.executable, "-m", "solver", "check", tmp_path / "a.py", *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as running:
        (tmp_path / "news").read_text()
        running.terminate()  # A process in the background ignores SIGINT, and the command takes both alike.
        said = running.stdout.read()
    assert running.returncode == status
    assert re.search(r"expected:? 16,?\s+got:? +7", said)
    assert ("check was stopped" in said, "No hint" in said) == (True, False)


def test_a_check_that_runs_out_of_time_keeps_a_fault_that_was_already_found():
    def watch(batch):
        if batch.stage == "diagnosing":
            raise CheckError("check_slow", minutes=10)

    verdict = check_file(DEFAULT, SOLUTIONS / "wrong/start_wall.1.py", watch).verdict
    assert (verdict.fault.failed, verdict.is_cut_short) == (True, True)


@pytest.mark.parametrize(
    ("language", "body"),
    usual(
        ["py", "js"],
        [
            ("py", "import os; return len(os.environ.get('GRADEBOOK_KEY', ''))"),
            ("js", "return (process.env.GRADEBOOK_KEY ?? '').length;"),
            ("cpp", 'return getenv("GRADEBOOK_KEY") != nullptr;'),
            ("java", 'return System.getenv().getOrDefault("GRADEBOOK_KEY", "").length();'),
        ],
    ),
)
def test_neither_the_code_nor_its_tools_get_the_teachers_variables(fault_of, monkeypatch, language, body):
    monkeypatch.setenv("GRADEBOOK_KEY", "hunter2")
    # This would make g++ fail.
    monkeypatch.setenv("GCC_COMPARE_DEBUG", "-no-such-flag")
    assert fault_of(language, body)["got"] == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_ending_the_command_ends_the_code_and_removes_its_folder(tmp_path):
    os.mkfifo(tmp_path / "news")
    tell = f"open({str(tmp_path / 'news')!r}, 'w').write(f'{{os.getpid()}} {{os.getcwd()}}')"
    code = FRAMES["py"].replace("BODY", f"import os, time; {tell}; time.sleep(99)")
    (tmp_path / "a.py").write_text(code, "utf-8")
    with subprocess.Popen([sys.executable, "-m", "solver", "check", tmp_path / "a.py"], cwd=ROOT) as command:
        child, folder = (tmp_path / "news").read_text().split(" ", 1)
        command.terminate()
    assert (usage_of(int(child)), os.path.exists(folder)) == (None, False)


@pytest.mark.skipif(not shutil.which("ps") or sys.platform == "win32", reason="there is no ps")
def test_ps_which_macos_relies_on_agrees_with_the_system():
    ours, theirs = usage_of(os.getpid()), from_ps(os.getpid())
    assert theirs.megabytes == pytest.approx(ours.megabytes, rel=0.2)
    assert theirs.seconds == pytest.approx(ours.seconds, abs=1.5)


@pytest.mark.skipif(sys.platform == "win32", reason="the stub is a shell script")
def test_a_javac_that_only_says_that_there_is_no_java_counts_as_missing(tmp_path, monkeypatch):
    (tmp_path / "javac").write_text("#!/bin/sh\necho 'Unable to locate a Java Runtime.' >&2\nexit 1\n")
    (tmp_path / "javac").chmod(0o755)
    (tmp_path / "a.java").write_text("class Solution {}")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert maze_escape("check", tmp_path / "a.java").stderr.startswith("maze-escape: javac was not found")


def test_a_missing_brace_is_called_that(check):
    done = check("js", "function solution(maps) {\n  for (;;) {\n    return 1;\n}\n\n")
    assert done.returncode == 2
    assert re.search("Line 4: .* A } is missing", done.stderr)


def test_a_missing_module_is_no_fault_of_the_search(check):
    done = check("py", FRAMES["py"].replace("BODY", "import no_such_module"))
    assert done.returncode == 2
    assert re.search("Line 3: .* the module no_such_module is not installed", done.stderr)


@pytest.mark.parametrize(
    ("language", "starter"),
    [
        ("py", "def solution(maps):\n    answer = 0\n    return answer"),
        ("js", "function solution(maps) {\n    var answer = 0;\n    return answer;\n}"),
    ],
)
def test_a_solution_that_a_later_one_replaces_is_pointed_out(check, language, starter):
    mine = FRAMES[language].replace("BODY", "return 1")
    line = mine.count("\n") + 1
    done = check(language, mine + starter)
    assert (done.returncode, f"Line {line}: The starter code is still there" in done.stderr) == (2, True)
    assert f"defined 2 times. Only the last, on line {line + 1}," in check(language, mine + mine).stdout
    disabled = f"'''\n{starter}\n'''" if language == "py" else f"/*\n{starter}\n*/"
    done = check(language, mine + disabled)
    assert (done.returncode, "defined" in done.stdout) == (1, False)


@pytest.mark.parametrize(
    ("language", "code", "words"),
    [
        (
            "py",
            FRAMES["js"],
            "looks like JavaScript, and the file's name says Python. Give it the ending .js.",
        ),
        ("js", FRAMES["py"], "looks like Python"),
        ("py", FRAMES["java"], "looks like Java,"),
        ("java", FRAMES["cpp"], "looks like C++"),
        (
            "js",
            "import java.util.*\nfun solution(maps: Array<String>): Int = 0",
            ".kt, and maze-escape check FILE --program",
        ),
        ("py", "func solution(_ maps:[String]) -> Int { 0 }", "looks like Swift"),
    ],
)
def test_code_in_another_language_is_recognised(check, language, code, words):
    done = check(language, code)
    assert (done.returncode, words in done.stderr) == (2, True)
