"""Chooses the sentence that describes a step. The words themselves are in messages.json."""

from bisect import bisect_right
from typing import Any

from solver.explain.judged import asks_for_more, judges_wording
from solver.problems import Problem
from solver.problems.scoring import RouteScoring
from solver.rules.book import FIRE, KNIGHT_DIRECTIONS
from solver.strategies import steps
from solver.strategies.grid import Grid
from solver.strategies.replay import Replay

HIDDEN = "?"
_MILESTONES = (steps.BEGIN, steps.PULL, steps.ARRIVE, steps.MEET, steps.STUCK)
_OF_CURRENT_CELL = ("watch.say_layer", "watch.say_batch", "watch.say_spread_so_far")
_ENDINGS_WITH_NO_WAY = ("watch.say_stuck", "watch.say_cut_off")
_ENDINGS_OF_FLOODS = (
    "watch.say_scan_done",
    "watch.say_all_reached",
    "watch.say_never_reached",
    "watch.say_no_source",
    "watch.say_nothing_to_reach",
)
_LATE = {
    steps.BEGIN: "watch.say_late_begin",
    steps.FIND: "watch.say_late_find",
    steps.TAKE: "watch.say_late_take",
}
_OTHERS = {
    steps.PULL: "watch.say_pull",
    steps.IMPROVE: "watch.say_improve",
    steps.REOPEN: "watch.say_improve",
    steps.DISCARD: "watch.say_discard",
    steps.SKIP: "watch.say_discard",
}


def sentence(name: str, replay: Replay, by_layers: bool) -> tuple[str, dict[str, Any]]:
    """Return the message key for the replay's last step, and its values.

    `goal` is "lever", "exit" or "edge".
    """
    trace, number, grid = replay.trace, replay.number, replay.trace.maze
    kind, cell, distance, _ = trace.step(number)
    to_lever = seeks_lever(replay) and not (trace.holdings and kind == steps.ARRIVE)
    values: dict[str, Any] = {
        "cell": str(cell),
        "distance": distance,
        "goal": "lever" if to_lever else "edge" if grid.rim else "exit",
    }

    current = replay.current()
    at_stop = by_layers and trace.stops[bisect_right(trace.stops, number) - 1] == number
    if at_stop and current is not None and kind not in _MILESTONES:
        values |= {"cell": str(trace.cell(current)), "distance": trace.distances[current]}
        return "watch.say_layer" if trace.goes_by_layers else "watch.say_batch", values
    if trace.strategy.marks_late and kind in (steps.BEGIN, steps.FIND, steps.TAKE):
        again = "_again" if trace.is_repeat(trace.entries[number]) else ""
        return _LATE[kind] + again, values
    if number == 0:
        return _key_of_beginning(grid), values
    if kind == steps.REFUSE:
        catches = grid.fire_time(cell)
        return "watch.say_refuse" if catches else "watch.say_refuse_fire", values | {"catches": catches}
    if kind == steps.STUCK:
        return "watch.say_cut_off" if trace.refusals else "watch.say_stuck", values
    if kind in (steps.ARRIVE, steps.MEET) and not to_lever:
        return _ending(replay, values)
    if kind in (steps.ARRIVE, steps.MEET) and not grid.is_even:
        return "watch.say_lever_in_moves", values
    if kind == steps.TAKE and trace.strategy.rank:
        first = replay.priority(number)[0]
        values |= {"total": first, "guess": first - distance if trace.strategy.rank == "total" else first}
    return _key_over_states(replay) if trace.holdings else _key_over_cells(name, replay, to_lever), values


def _key_of_beginning(grid: Grid) -> str:
    if FIRE in grid.course.cells:
        return "watch.say_begin_fire"
    return "watch.say_begin" if grid.lever else "watch.say_begin_plain"


def _ending(replay: Replay, values: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """Return the sentence of the step at which the search has found its way out."""
    trace = replay.trace
    trace.record(1)  # It may have paused just before its route.
    route, is_off = trace.route, bool(trace.maze.rim)
    assert route is not None
    values = values | {"cost": route.cost, "moves": route.moves}
    if trace.strategy.is_shortest:
        if trace.step(replay.number)[0] == steps.MEET:
            return "watch.say_meet_exit", values
        if is_off:
            return "watch.say_step_off", values
        if trace.strategy.marks_late:
            cells = len({trace.cell(take) for take in replay.takes()})
            if cells < replay.visited:
                return "watch.say_late_exit", values | {"takes": replay.visited, "cells": cells}
        return "watch.say_exit_plain" if trace.strategy.is_plain else "watch.say_exit", values
    is_dearer = route.cost > trace.answer
    values["shortest"] = trace.answer
    if not trace.holdings and not trace.maze.is_even:
        return "watch.say_dearer" if is_dearer else "watch.say_cheapest_by_luck", values
    if is_off:
        return "watch.say_longer_off" if is_dearer else "watch.say_lucky_off", values
    return "watch.say_longer" if is_dearer else "watch.say_lucky", values


def seeks_lever(replay: Replay) -> bool:
    """Return whether the maze has a lever that the search has not pulled yet."""
    lever_step = replay.trace.lever_step
    return replay.trace.maze.lever is not None and (lever_step is None or replay.number <= lever_step)


def concealed(key: str, values: dict[str, Any], replay: Replay) -> tuple[str, dict[str, Any]]:
    """Return a sentence without what would give the answer away: the ending, and an open exit's distance."""
    trace = replay.trace
    if replay.has_ended:
        return "watch.ended", {}
    told = replay.current() if key in _OF_CURRENT_CELL else replay.number
    if told is not None and trace.tells_answer(trace.slots[told]):
        return key, values | dict.fromkeys(("distance", "total"), HIDDEN)
    return key, values


def as_judged(key: str, values: dict[str, Any], problem: Problem | None) -> tuple[str, dict[str, Any]]:
    """Return a sentence in a problem's terms. An ending gets `answer`, counted as the judge does."""
    if key in _ENDINGS_OF_FLOODS and asks_for_more(problem):
        return key + "_so_far", values  # These words do not call the board's number the answer.
    cost = -1 if key in _ENDINGS_WITH_NO_WAY else values.get("shortest", values.get("cost"))
    scoring = problem.scoring if problem else None
    if key == "watch.say_exit_plain" and isinstance(scoring, RouteScoring) and scoring.unit == "cells":
        key = "watch.say_exit_cells"
    if cost is None:
        return key, values
    return key, values | {"answer": judges_wording(problem, cost) or cost}


def _key_of_finding(grid: Grid) -> str:
    return "watch.say_find_jump" if grid.rules.directions == KNIGHT_DIRECTIONS else "watch.say_find"


def _key_over_states(replay: Replay) -> str:
    trace, current = replay.trace, replay.current()
    kind, cell, _, held = trace.step(replay.number)
    before = held if current is None else trace.step(current)[3]
    assert isinstance(held, tuple)
    assert isinstance(before, tuple)
    strategy, letter = trace.strategy, trace.maze.maps[cell[0]][cell[1]]
    is_exit, is_out = trace.maze.is_exit(cell), trace.maze.is_out((cell, held))
    if kind == steps.FIND and held[0] != before[0]:
        return "watch.say_find_lever" if letter == "L" else "watch.say_find_key"
    if kind == steps.FIND and held[1] != before[1]:
        return "watch.say_find_wall"
    if kind == steps.FIND and held[3] != before[3]:
        return "watch.say_spend_jump"
    if kind in (steps.FIND, steps.IMPROVE) and strategy.frontier == "deque" and replay.is_free(replay.number):
        return "watch.say_find_free"
    if kind == steps.FIND:
        return _key_of_finding(trace.maze)
    if kind == steps.TAKE and is_exit and not is_out and trace.maze.rim:
        return "watch.say_edge_shut"
    if kind == steps.TAKE and is_exit and not is_out:
        return "watch.say_exit_waits" if len(trace.maze.course.levers) > 1 else "watch.say_exit_shut"
    if kind == steps.TAKE and is_exit and strategy.frontier == "queue" and not trace.maze.is_even:
        return "watch.say_edge_so_far" if trace.maze.rim else "watch.say_exit_so_far"
    if kind == steps.TAKE and strategy.frontier == "heap":
        return {"total": "watch.say_take_heap", "estimate": "watch.say_take_nearest"}.get(
            strategy.rank or "", "watch.say_take_cheapest"
        )
    if kind == steps.TAKE:
        return "watch.say_take_queue"
    return _OTHERS[kind]


def _key_over_cells(name: str, replay: Replay, to_lever: bool) -> str:
    trace = replay.trace
    maze, sides = trace.maze, trace.strategy.sides
    kind, cell, distance, side = trace.step(replay.number)
    from_goal = sides == "ends" and side == 1
    in_second_layer = sides == "layers" and side == 1 and maze.lever is not None
    exit_is_shut = not side if sides == "layers" else to_lever
    if kind == steps.BEGIN:
        return "watch.say_clear" if name == "one-queue" else "watch.say_afresh"
    if kind == steps.FIND and from_goal:
        return "watch.say_find_back" if distance else "watch.say_begin_back"
    if kind == steps.FIND and cell in ([maze.lever] if exit_is_shut else maze.exits):
        return "watch.say_find_goal"
    if kind == steps.FIND and cell in maze.rim and not exit_is_shut:
        return "watch.say_find_edge"
    if kind == steps.FIND:
        return "watch.say_find_pulled" if in_second_layer else _key_of_finding(maze)
    if kind == steps.TAKE and cell in maze.rim and exit_is_shut and cell != maze.lever:
        return "watch.say_edge_shut"
    if kind == steps.TAKE and cell == maze.exit and exit_is_shut:
        return "watch.say_exit_shut"
    if kind == steps.TAKE and from_goal:
        return "watch.say_take_back"
    if kind == steps.TAKE:
        return "watch.say_take_pulled" if in_second_layer else "watch.say_take_" + trace.strategy.frontier
    if kind == steps.ARRIVE:
        return "watch.say_lever"
    if kind == steps.MEET:
        return "watch.say_meet_lever"
    return _OTHERS[kind]
