"""Holds a solution's answers against those of the known mistakes.

A mistake is named only if it accounts for every answer, the right ones as well as the wrong.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import product

from solver.checker.trials import Trial, faults_of
from solver.maze import Maze
from solver.problems import Problem
from solver.problems.mistakes import (
    ANYTHING,
    Mark,
    Mistake,
    arrivals,
    cell_alone,
    cheapest,
    costs_from,
    orders,
    whole_state,
)
from solver.search import solve

# With fewer than these, a match could be chance.
ENOUGH_TRIALS, ENOUGH_FAULTS = 60, 5


def matching_hints(problem: Problem, trials: Sequence[Trial]) -> tuple[str, ...]:
    faults = faults_of(trials)
    if len(faults) < ENOUGH_FAULTS:
        return ()
    ordered = sorted(trials, key=lambda trial: not trial.failed)
    undercut = sum(0 <= (fault.outcome.number or -1) < fault.expected for fault in faults)
    for mistake in mistakes_of(problem):
        if undercut >= 2 * mistake.undercuts and _accounts_for(problem, mistake, ordered):
            return mistake.hints
    return ()


def mistakes_of(problem: Problem) -> list[Mistake]:
    """Those with one answer for each maze go before the problem's own, and the vaguer ones after."""
    directions = problem.room().rulebook.directions
    is_counted = problem.counts in ("moves", "cells", "slides")
    exact = [Mistake("off_by_one", partial(_off_by, extra)) for extra in (-1, 1) if is_counted]
    exact += [Mistake("right_down", partial(_only, "DR"))] * problem.has_corners
    exact += [Mistake("direction_missing", partial(_only, directions.replace(way, ""))) for way in directions]
    if is_counted:
        return [*exact, *problem.mistakes(), Mistake("counts_pops", _pop_counts)]
    # Where moves have prices, many mistakes give too much, so only the very answers show depth-first order.
    forms = product(orders(), (whole_state, cell_alone), (False, True))
    return (
        exact + problem.mistakes() + [Mistake("depth_first", partial(_depth_first, *form)) for form in forms]
    )


def _accounts_for(problem: Problem, mistake: Mistake, trials: Sequence[Trial]) -> bool:
    stranded: set[str] = (
        set()
    )  # Where a route is promised, code that finds none says anything, but always that.
    explained = 0
    for trial in trials:
        costs = mistake.costs(trial.maze)
        if costs is ANYTHING:
            continue
        if problem.promises_route and costs == [-1] and trial.failed:
            stranded.add(trial.outcome.text)
        elif not any(cost in costs for cost in _cost_of(problem, trial.outcome.number)):
            return False
        explained += trial.failed
    return len(stranded) <= 1 and explained >= ENOUGH_FAULTS


def _cost_of(problem: Problem, answer: int | None) -> list[int]:
    """The cost that gives this answer, if any does."""
    if answer is None or answer < 0:
        return [] if answer is None else [answer]
    cost, rest = divmod(answer - problem.offset, problem.scale)
    return [] if rest or cost < 0 else [cost]


def _off_by(extra: int, maze: Maze) -> list[int]:
    cost = solve(maze).cost
    return [cost + extra * (cost >= 0)]


def _only(directions: str, maze: Maze) -> list[int]:
    return cheapest(maze.course(), directions=directions)


def _depth_first(order: str, mark: Mark, is_late: bool, maze: Maze) -> list[int]:
    """It takes its first arrival, or the best of them."""
    costs = list(arrivals(maze.course(), order, mark, take=-1, is_late=is_late)) or [-1]
    return [costs[0], min(costs)]


def _pop_counts(maze: Maze) -> Iterable[int]:
    """By the time that it meets the exit it has taken most of what is nearer, and little that is farther.

    Or it goes on, and takes everything.
    """
    route = solve(maze)
    if route.cost < 0:
        return [-1]
    fewest = most = everything = 0
    course = maze.course()
    # A classic maze is searched a leg at a time, or in one go with the lever as part of the state.
    legs = [(route.start, route.cost)] if maze.rules else [(leg[0], len(leg) - 1) for leg in route.legs]
    for cell, length in legs:
        course.first = cell, (0, 0, "")
        costs = list(costs_from(course))
        fewest += len({state[0] for state, cost in costs if cost < length - 1})
        most += sum(cost <= route.cost + 1 for _, cost in costs)
        everything += len(costs)
    return [*range(max(0, fewest - 2), most + 2), everything - 1, everything]
