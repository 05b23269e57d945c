"""Which sentence tells of a step. The words themselves are in messages.json."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from solver.strategies import steps
from solver.strategies.replay import Replay

_MILESTONES = (steps.BEGIN, steps.PULL, steps.ARRIVE, steps.MEET, steps.STUCK)


def sentence(
    name: str, replay: Replay, by_layers: bool, shortest: Callable[[], int]
) -> tuple[str, dict[str, Any]]:
    """The message key for the replay's last step, and its values. `goal` is "lever" or "exit"."""
    trace, number = replay.trace, replay.number
    kind, cell, distance, _ = trace.step(number)
    lever_step = trace.lever_step
    seeks_lever = trace.maze.lever is not None and (lever_step is None or number <= lever_step)
    values = {"cell": str(cell), "distance": distance, "goal": "lever" if seeks_lever else "exit"}

    current = replay.current()
    at_stop = by_layers and trace.stops[bisect_right(trace.stops, number) - 1] == number
    if at_stop and current is not None and kind not in _MILESTONES:
        values |= {"cell": str(trace.cell(current)), "distance": trace.distances[current]}
        return "watch.say_layer" if trace.strategy.frontier == "queue" else "watch.say_batch", values
    if kind == steps.ARRIVE and not seeks_lever and not trace.strategy.is_shortest:
        key = "watch.say_longer" if distance > shortest() else "watch.say_lucky"
        return key, values | {"shortest": shortest()}
    if kind == steps.TAKE and trace.strategy.frontier == "heap":
        total, guess, _ = replay.priority(number)
        values |= {"total": total, "guess": guess}
    return _key(name, replay, seeks_lever), values


def _key(name: str, replay: Replay, seeks_lever: bool) -> str:
    trace = replay.trace
    maze, sides = trace.maze, trace.strategy.sides
    kind, cell, distance, side = trace.step(replay.number)
    from_goal = sides == "ends" and side == 1
    in_second_layer = sides == "layers" and side == 1 and maze.lever is not None
    exit_is_shut = not side if sides == "layers" else seeks_lever
    match kind:
        case steps.BEGIN if replay.number == 0:
            return "watch.say_begin" if seeks_lever else "watch.say_begin_open"
        case steps.BEGIN:
            return "watch.say_clear" if name == "one-queue" else "watch.say_afresh"
        case steps.FIND if from_goal:
            return "watch.say_find_back" if distance else "watch.say_begin_back"
        case steps.FIND if cell == (maze.lever if exit_is_shut else maze.exit):
            return "watch.say_find_goal"
        case steps.FIND:
            return "watch.say_find_pulled" if in_second_layer else "watch.say_find"
        case steps.TAKE if cell == maze.exit and exit_is_shut:
            return "watch.say_exit_shut"
        case steps.TAKE if from_goal:
            return "watch.say_take_back"
        case steps.TAKE:
            return "watch.say_take_pulled" if in_second_layer else "watch.say_take_" + trace.strategy.frontier
        case steps.ARRIVE:
            return "watch.say_lever" if seeks_lever else "watch.say_exit"
        case steps.MEET:
            return "watch.say_meet_lever" if seeks_lever else "watch.say_meet_exit"
    return {
        steps.PULL: "watch.say_pull",
        steps.IMPROVE: "watch.say_improve",
        steps.DISCARD: "watch.say_discard",
        steps.STUCK: "watch.say_stuck",
    }[kind]
