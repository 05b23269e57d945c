"""Test files for a contest solution, in each language that the contest is commonly solved in."""

from collections.abc import Iterator, Sequence
from string import Template
from typing import NamedTuple

from solver.maze import Maze

Case = tuple[list[str], int]

# The JVM allows a method 64 kB and a class 65,535 constants; a row costs 8 bytes and 2 constants.
# Every case is a statement of its own too, so no compiler has to type one huge literal.
_ROWS_IN_A_GROUP = 2000
_WIDEST_LINE = 100
_BELOW = "Put this below your solution to Programmers problem 159993"
_USAGE = {
    # "java Solution.java" looks for main in a file's first class only.
    "java": f"{_BELOW}, in Solution.java, and run:\n    javac Solution.java\n    java SolutionTest",
    "cpp": "Put this above your solution to Programmers problem 159993, and run the file.\n"
    "A main of your own can stay: the last line here puts it aside.",
    "kotlin": f"{_BELOW}, in place of any main of your own, and run the file.",
}
_CAUTION = "It stops at the first wrong answer. The cases share one process, so reset any global state."


class _Language(NamedTuple):
    suffix: str
    comment: str
    brackets: tuple[str, str]
    indent: int  # Of a case in its group.
    end: str  # Of a statement.
    group: str
    call: str
    file: str


_PYTHON = """\
def expect_moves(maps, expected):
    got = solution(list(maps))
    if got != expected:
        print(f"Expected {expected}, got {got} for", *maps, sep="\\n")
        raise SystemExit(1)


$groups
$calls
print("$passed")
"""

_JAVA = """\
class SolutionTest {
    static void expectMoves(String[] maps, int expected) throws Exception {
        int got = new Solution().solution(maps.clone());
        if (got != expected) {
            System.out.println("Expected " + expected + ", got " + got + " for");
            for (String row : maps) System.out.println(row);
            System.exit(1);
        }
    }

$groups
    public static void main(String[] args) throws Exception {
$calls
        System.out.println("$passed");
    }
}
"""

_CPP = """\
#include <cstdlib>
#include <initializer_list>
#include <iostream>
#include <string>
#include <vector>

// A template, with a type of its own, can call a solution that comes later in the file.
struct MazeRows : std::vector<std::string> {};

template <class Rows = MazeRows>
void expectMoves(std::initializer_list<const char*> rows, int expected) {
    Rows maps;
    maps.assign(rows.begin(), rows.end());
    int got = solution(maps);
    if (got != expected) {
        std::cout << "Expected " << expected << ", got " << got << " for\\n";
        for (const char* row : rows) std::cout << row << "\\n";
        std::exit(1);
    }
}

$groups
int main() {
$calls
    std::cout << "$passed\\n";
}
#define main ownMain
"""

_SWIFT = """\
import Foundation

func expectMoves(_ maps: [String], _ expected: Int) {
    let got = solution(maps)
    if got != expected {
        print("Expected \\(expected), got \\(got) for")
        for row in maps { print(row) }
        exit(1)
    }
}

$groups
$calls
print("$passed")
"""

_JAVASCRIPT = """\
function expectMoves(maps, expected) {
    const got = solution([...maps]);
    if (got !== expected) {
        console.log(["Expected " + expected + ", got " + got + " for", ...maps].join("\\n"));
        throw new Error("Wrong answer");
    }
}

$groups
$calls
console.log("$passed");
"""

_KOTLIN = """\
fun expectMoves(maps: Array<String>, expected: Int) {
    val got = Solution().solution(maps.copyOf())
    if (got != expected) {
        println("Expected " + expected + ", got " + got + " for")
        for (row in maps) println(row)
        kotlin.system.exitProcess(1)
    }
}

$groups
fun main() {
$calls
    println("$passed")
}
"""

# fmt: off
_LANGUAGES = {
    "python": _Language(
        "py", "#", ("expect_moves([", "]"), 4, "",
        "def cases_$number():\n$cases\n\n", "cases_$number()", _PYTHON,
    ),
    "java": _Language(
        "java", "//", ("expectMoves(new String[] {", "}"), 12, ";",
        "    static class Cases$number {\n        static void run() throws Exception {\n$cases\n"
        "        }\n    }\n",
        "        Cases$number.run();", _JAVA,
    ),
    "cpp": _Language(
        "cpp", "//", ("expectMoves({", "}"), 4, ";",
        "void cases$number() {\n$cases\n}\n", "    cases$number();", _CPP,
    ),
    "swift": _Language(
        "swift", "//", ("expectMoves([", "]"), 4, "",
        "func cases$number() {\n$cases\n}\n", "cases$number()", _SWIFT,
    ),
    "javascript": _Language(
        "js", "//", ("expectMoves([", "]"), 4, ";",
        "function cases$number() {\n$cases\n}\n", "cases$number();", _JAVASCRIPT,
    ),
    "kotlin": _Language(
        "kt", "//", ("expectMoves(arrayOf(", ")"), 8, "",
        "object Cases$number {\n    fun run() {\n$cases\n    }\n}\n", "    Cases$number.run()", _KOTLIN,
    ),
}
# fmt: on

LANGUAGES = tuple(_LANGUAGES)
SUFFIXES = {name: language.suffix for name, language in _LANGUAGES.items()}


def write_tests(language: str, cases: Sequence[Case]) -> str:
    """Code that goes with a `solution` in `language` and calls it on each (rows, expected answer).

    >>> 'expect_moves(["SLE"], 2)' in write_tests("python", [(["SLE"], 2)])
    True
    """
    style = _LANGUAGES[language]
    groups, calls = [], []
    for number, group in enumerate(_groups(cases), 1):
        statements = "\n".join(_statement(style, case) for case in group)
        groups.append(Template(style.group).substitute(number=number, cases=statements))
        calls.append(Template(style.call).substitute(number=number))
    passed = "The case passed." if len(cases) == 1 else f"All {len(cases)} cases passed."
    usage = _USAGE.get(language, f"{_BELOW}, and run the file.")
    heading = "".join(f"{style.comment} {line}\n" for line in [*usage.split("\n"), _CAUTION])
    code = Template(style.file).substitute(groups="\n".join(groups), calls="\n".join(calls), passed=passed)
    return heading + code


def _groups(cases: Sequence[Case]) -> Iterator[list[Case]]:
    group: list[Case] = []
    cost = 0
    for case in cases:
        # The call itself costs about as much as two rows.
        rows = len(case[0]) + 2
        if group and cost + rows > _ROWS_IN_A_GROUP:
            yield group
            group, cost = [], 0
        group.append(case)
        cost += rows
    if group:
        yield group


def _statement(style: _Language, case: Case) -> str:
    rows, expected = case
    # A maze holds only its five letters, so nothing in it needs escaping.
    quoted = [f'"{row}"' for row in Maze.from_rows(rows).rows()]
    margin = " " * style.indent
    opening, closing = margin + style.brackets[0], f"{style.brackets[1]}, {expected:d}){style.end}"
    line = opening + ", ".join(quoted) + closing
    if len(line) <= _WIDEST_LINE:
        return line
    return "\n".join([opening, ",\n".join(f"{margin}    {row}" for row in quoted), margin + closing])
