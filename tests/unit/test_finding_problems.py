"""A problem is found by what people call it, and is guessed from code only on good evidence."""

import pytest

from solver.languages import LANGUAGES
from solver.messages import TABLE
from solver.problems import GROUPS, PROBLEMS, chosen_problem
from solver.problems.models import models_of
from tests.problems import SOLUTIONS, problem_of
from tools.project import ROOT
from ui.parts.check.guide.recognition import problems_suggested_by
from ui.parts.problems.names import ProblemNames
from ui.parts.problems.search import ProblemSearch

SEARCH = ProblemSearch([ProblemNames(problem.id, problem.address) for problem in PROBLEMS])
PROGRAM = "n, m = map(int, input().split())\nprint(n)\n"
WITH_MAPS = "programmers-1844 programmers-159993 programmers-154540"


def suggested(code, chosen=""):
    return " ".join(problem.id for problem in problems_suggested_by(code, chosen_problem(chosen)))


def test_each_problem_is_in_one_group_and_each_group_has_its_words():
    files = [path.stem.replace("_", "-") for path in (ROOT / "solver/problems/catalog").glob("[a-z]*.py")]
    assert (sorted(problem.id for problem in PROBLEMS), PROBLEMS[0].id) == (sorted(files), "boj-2178")
    lines = (ROOT / "ui/parts/problems/messages.json").read_text("utf-8")
    assert all(f'"idea.{idea}"' in lines and f'"idea.{idea}_about"' in lines for idea, _ in GROUPS)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        *[(query, "boj-2178") for query in ("2178", " 2178번 ", "2178버", "백준2178", "BOJ #2178", "217")],
        *[
            (query, "boj-2178")
            for query in ("미로탐색", "미로 탐ㅅ", "MAZE  search", "No. 2178", "2178번 문제")
        ],
        ("boj.kr/2178", "boj-2178"),
        ("https://www.acmicpc.net/submit/2178/123", "boj-2178"),
        ("https://www.acmicpc.net/problem/217", ""),
        ("https://www.acmicpc.net/problem/200", ""),
        ("https://leetcode.com/problems/number-of-islands/description/?envType=daily", "leetcode-200"),
        ("https://leetcode.com/problems/number-of-islands-ii/", ""),
        ("https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java", "programmers-1844"),
        ("1926", "leetcode-1926 boj-1926"),
        ("리트코드 1926", "leetcode-1926"),
        ("1091. Shortest Path in Binary Matrix", "leetcode-1091"),
        ("톰", "boj-7576"),  # On the way to 토마토.
        ("cses", "cses-1192"),
        ("7569", ""),
    ],
)
def test_a_search_finds_what_was_meant(query, found):
    assert SEARCH.find(query) == found.split()


def test_each_problem_is_the_only_match_for_its_id_its_address_and_its_names():
    for problem in PROBLEMS:
        for query in (problem.id, problem.address, *TABLE["problem." + problem.id].values()):
            assert SEARCH.find(query) == [problem.id], query
    assert len(SEARCH.find("")) == len(PROBLEMS)
    assert SEARCH.find("백준") == [problem.id for problem in PROBLEMS if problem.id.startswith("boj")]


@pytest.mark.parametrize(
    "code",
    [
        "# 백준 2178\n" + PROGRAM,
        PROGRAM + "# [BOJ] Silver 1 No. 2178",
        PROGRAM + "# https://www.acmicpc.net/problem/2178",
        "import sys\n# 미로 탐색\n" + PROGRAM,
        '"""\n2178번\n"""\n' + PROGRAM,
        "# 2178 미로탐색 (BFS)\n" + PROGRAM,
        "def boj2178():\n    pass\n" + PROGRAM,
        "public class BOJ_2178 { Scanner in = new Scanner(System.in); }",
        "class Main_BJ_2178_미로탐색 { Scanner in = new Scanner(System.in); }",
    ],
)
def test_code_that_names_a_problem_suggests_it_unless_it_is_chosen(code):
    assert [suggested(code, chosen) for chosen in ("", "2206", "200", "2178")] == ["boj-2178"] * 3 + [""]


@pytest.mark.parametrize(
    "code",
    [
        "MOD = 1000000007\nsize = [0] * 2206\n" + PROGRAM,
        "# 2206\n" + PROGRAM,
        PROGRAM + "# 200번 반복\n# 미로 탐색\n# 불\n",
        "# 섬의 개수\n" + PROGRAM,  # LeetCode's wants a function.
        "# 백준 7569\n# 토마토\n" + PROGRAM,
        "# 백준 12178, BOJ 21780\n" + PROGRAM,
        "# 백준 1600 ms\nif bj < 1012: obj[2206] = lc[200]\n" + PROGRAM,
        "def solution(maps):\n    pass\ndef solve(board):\n    pass\n" + PROGRAM,
        "# programmers 87694\ndef solution(board):\n    pass",
        "def my_solution(maps):\n    pass",
    ],
)
def test_weak_evidence_suggests_nothing(code):
    assert suggested(code) == ""


@pytest.mark.parametrize(
    ("code", "chosen", "found"),
    [
        ("class Solution:\n    def numIslands(self, g):", "2178", "leetcode-200"),
        ("var numIslands = function(grid) {", "695", "leetcode-200"),
        ("def solution(maps):", "", WITH_MAPS),
        ("const solution = (maps) => 1", "2178", WITH_MAPS),
        ("int solution(vector<vector<int>> maps) {", "", "programmers-1844"),
        ("def solution(board):", "1844", ""),  # A parameter may have any name.
        ("# 프로그래머스 1844\ndef solution(maps):", "159993", "programmers-1844"),
        ("# 1926번\n" + PROGRAM, "", "boj-1926"),
        ("# 1926. Nearest Exit\ndef nearestExit(maze, entrance):", "boj-1926", "leetcode-1926"),
        ("# 백준 2206, which is like 백준 2178\n" + PROGRAM, "2206", ""),
    ],
)
def test_a_signature_suggests_the_problems_that_have_it(code, chosen, found):
    assert suggested(code, chosen) == found


def test_no_sample_model_or_starter_suggests_leaving_its_problem_or_leaves_it_out():
    samples = [(problem_of(path), path.read_text("utf-8")) for path in sorted(SOLUTIONS.glob("*/*/*.*"))]
    samples += [(problem, model.code) for problem in PROBLEMS for model in models_of(problem)]
    starters = [
        (problem, each.starter(problem.signature)) for problem in PROBLEMS for each in LANGUAGES.values()
    ]
    for problem, code in samples + starters:
        assert problems_suggested_by(code, problem) == [], code
        assert problem in (problems_suggested_by(code, None) or [problem]), code
    for problem, code in starters:
        assert bool(suggested(code)) != problem.signature.is_program, code
