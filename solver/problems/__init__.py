"""The contest problems, and the one table that lists them.

The page imports this package too, so it keeps to what MicroPython has.

>>> problem = problem_named("programmers-1844")
>>> problem.answer(problem.read("[[1,0],[1,1]]")[0])
3
"""

from solver.problems.catalog import (
    boj_1012,
    boj_1194,
    boj_1261,
    boj_1600,
    boj_1926,
    boj_2146,
    boj_2178,
    boj_2206,
    boj_2583,
    boj_2667,
    boj_4179,
    boj_5427,
    boj_7562,
    boj_7576,
    boj_10026,
    boj_14442,
    boj_14502,
    boj_14940,
    cses_1192,
    leetcode_130,
    leetcode_200,
    leetcode_695,
    leetcode_994,
    leetcode_1091,
    leetcode_1293,
    leetcode_1926,
    programmers_1844,
    programmers_67259,
    programmers_154540,
    programmers_159993,
    programmers_169199,
)
from solver.problems.errors import ProblemError
from solver.problems.problem import Problem

__all__ = ["DEFAULT", "GROUPS", "PROBLEMS", "Problem", "chosen_problem", "problem_named"]

DEFAULT = programmers_159993.PROBLEM
# Each idea with its problems, in the order in which to learn them. The message idea.NAME is its heading.
GROUPS = [
    (
        "route",
        [
            boj_2178.PROBLEM,
            programmers_1844.PROBLEM,
            boj_14940.PROBLEM,
            leetcode_1926.PROBLEM,
            programmers_159993.PROBLEM,
        ],
    ),
    (
        "regions",
        [
            boj_1926.PROBLEM,
            boj_2667.PROBLEM,
            leetcode_200.PROBLEM,
            leetcode_695.PROBLEM,
            cses_1192.PROBLEM,
            boj_1012.PROBLEM,
            programmers_154540.PROBLEM,
            boj_2583.PROBLEM,
            boj_10026.PROBLEM,
            leetcode_130.PROBLEM,
        ],
    ),
    (
        "spread",
        [
            leetcode_994.PROBLEM,
            boj_7576.PROBLEM,
            boj_4179.PROBLEM,
            boj_5427.PROBLEM,
        ],
    ),
    (
        "moves",
        [
            leetcode_1091.PROBLEM,
            boj_7562.PROBLEM,
            programmers_169199.PROBLEM,
        ],
    ),
    (
        "repeated",
        [
            boj_14502.PROBLEM,
            boj_2146.PROBLEM,
        ],
    ),
    (
        "state",
        [
            boj_2206.PROBLEM,
            leetcode_1293.PROBLEM,
            boj_14442.PROBLEM,
            boj_1600.PROBLEM,
            boj_1194.PROBLEM,
        ],
    ),
    (
        "costs",
        [
            boj_1261.PROBLEM,
            programmers_67259.PROBLEM,
        ],
    ),
]
PROBLEMS = [problem for _, problems in GROUPS for problem in problems]
_BY_ID = {problem.id: problem for problem in PROBLEMS}


def problem_named(name: str) -> Problem:
    """Return the problem with this id, or the only one with this number."""
    if name.lower() in _BY_ID:
        return _BY_ID[name.lower()]
    numbered = [problem for problem in PROBLEMS if problem.number == name]
    if len(numbered) == 1:
        return numbered[0]
    if numbered:
        raise ProblemError("shared_number", name=name, names=", ".join([each.id for each in numbered]))
    shown = "".join([letter if letter >= " " else "?" for letter in name[:40]])
    raise ProblemError("unknown_problem", name=shown, names=", ".join([each.id for each in PROBLEMS]))


def chosen_problem(name: str) -> Problem | None:
    """Return the problem with this name, or None if the name is empty."""
    return problem_named(name) if name else None
