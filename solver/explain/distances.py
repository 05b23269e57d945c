"""When cells are reached: by the flood where every move is one step, by a search, or along a given walk."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from solver.explain.work import CELLS_PER_SLICE, Work
from solver.flood import UNREACHED, Flood
from solver.rules.course import Course, State
from solver.search import arrivals
from solver.stand_ins import filled_array

# Under these rules a move is one step, takes one second, and is stopped by nothing but a wall.
FLOOD_RULES = ("levers", "exits", "diagonal")
# Narrow layers are poured together. From one cell, this many cover no more than a slice on open ground.
MOST_LAYERS_AT_ONCE = 64


def distances(flood: Flood, seeds: Sequence[int], until: Sequence[int] = ()) -> Work["array[int]"]:
    """Return the flood's steps from the nearest seed to each cell, a slice at a time.

    Given `until`, it may stop once those cells are all reached.
    """
    layer, steps, done = flood.wet(seeds), 0, 0
    while layer and not (until and UNREACHED not in [flood.numbers[cell] for cell in until]):
        queue, last_steps = layer, steps + MOST_LAYERS_AT_ONCE // len(layer)
        layer, steps = flood.pour(queue, steps, last_steps + 1), last_steps + 1
        done += len(queue) - len(layer)
        if done >= CELLS_PER_SLICE:
            yield done
            done = 0
    return flood.numbers


def least_times(course: Course, first: State) -> Work["array[int]"]:
    """Return, for each cell, the least time in which a walk from the state `first` can stop on it."""
    width = course.width
    if not course.rules.rules_outside(FLOOD_RULES):
        (row, column), _ = first
        flood = Flood(course.cells, width, is_diagonal="diagonal" in course.rules.names)
        return (yield from distances(flood, [row * width + column]))
    times = filled_array("i", UNREACHED, len(course.cells))
    done = 0
    for time, cells in arrivals(course, first):
        for row, column in cells:
            if times[row * width + column] == UNREACHED:
                times[row * width + column] = time
            done += 1
        if done >= CELLS_PER_SLICE:
            yield done
            done = 0
    return times


class TimedState(NamedTuple):
    """A state of a walk, and the time at which the walk comes to it."""

    state: State
    time: int


def timed_states(course: Course, directions: str) -> list[TimedState]:
    """Return each state of a walk from the start, with its time. The fire is left out of account."""
    walk = [TimedState(course.first, 0)]
    for direction in directions:
        move = course.move(walk[-1].state, direction)
        assert move is not None
        walk.append(TimedState(move[0], walk[-1].time + move[1]))
    return walk
