"""Which problems a pasted text fits. Several share a form, so this only ever leads to an offer."""

from solver.errors import MazeError
from solver.problems import PROBLEMS, Problem

# No example is longer, and a longer text would take a moment for each problem.
MOST_COMPARED = 4000
NO_FIT, READS, LEGAL, EXAMPLE = range(4)


def better_fits(text: str, chosen: Problem | None) -> list[Problem]:
    """Those that it fits best, if better than the chosen one.

    >>> [problem.id for problem in better_fits("[[0,1],[1,0]], 1", PROBLEMS[0])]
    ['leetcode-1293']
    """
    if len(text) > MOST_COMPARED:
        return []
    least = max(READS, _fit(text, chosen, allows_bare=True) if chosen else NO_FIT)
    fits = [(_fit(text, problem, allows_bare=False), problem) for problem in PROBLEMS]
    best = max(fit for fit, _ in fits)
    return [problem for fit, problem in fits if fit == best > least]


def _fit(text: str, problem: Problem, allows_bare: bool) -> int:
    try:
        maze = problem.read(text, allows_bare)[0]
        if maze in [problem.case(example) for example in problem.examples]:
            return EXAMPLE
        return LEGAL if problem.is_legal(maze) else READS
    except MazeError:
        return NO_FIT
