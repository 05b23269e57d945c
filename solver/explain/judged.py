"""How the board's own answer stands to the judge's, for the tabs that end by stating an answer."""

from solver.problems import Problem
from solver.problems.scoring import BoardScoring, RouteScoring


def asks_for_more(problem: Problem | None) -> bool:
    """Tell whether a problem's answer needs more than the board's own, such as sizes or a bridge."""
    return problem is not None and not isinstance(problem.scoring, (BoardScoring, RouteScoring))


def judges_wording(problem: Problem | None, cost: int) -> str:
    """Return what the judge makes of a route's cost, or "" if it takes that as it is.

    >>> from solver.problems import problem_named
    >>> judges_wording(problem_named("boj-2178"), 10), judges_wording(problem_named("boj-4179"), -1)
    ('10 + 1 = 11', 'IMPOSSIBLE')
    """
    if problem is None or not isinstance(problem.scoring, RouteScoring):
        return ""
    no_route = problem.scoring.no_route
    return str(no_route) if cost < 0 and no_route != cost else problem.scoring.formula(cost)
