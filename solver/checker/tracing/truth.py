"""What a search from a cell ought to find, under the maze's rules."""

from collections.abc import Generator
from heapq import heappop, heappush
from typing import NamedTuple

from solver.maze import Maze, Position
from solver.rules.course import State

# Beyond this the wait would be too long, and nothing is told.
MOST_STATES = 250_000


class Truth(NamedTuple):
    distances: dict[Position, int]  # The least, whatever is held. The nearest come first.
    ways_in: dict[Position, set[tuple[Position, int]]]  # From where, and at what price.
    parents: dict[State, State | None]
    arrivals: dict[Position, State]

    def route_to(self, cell: Position) -> list[Position]:
        route = []
        state: State | None = self.arrivals[cell]
        while state is not None:
            route.append(state[0])
            state = self.parents[state]
        return route[::-1]


def truth_from(maze: Maze, seed: Position) -> Generator[float, None, Truth | None]:
    """A lever is floor here: it changes when the walk is over, not where it can go."""
    course, truth = maze.course(), Truth({}, {}, {}, {})
    fewest_broken: dict[tuple[Position, int, str], int] = {}
    heap: list[tuple[int, State, State]] = [(0, (seed, (0, 0, "")), (seed, (0, 0, "")))]
    while heap:
        cost, state, parent = heappop(heap)
        cell, (taken, broken, heading) = state
        if fewest_broken.get((cell, taken, heading), broken + 1) <= broken:
            continue
        fewest_broken[cell, taken, heading] = broken
        truth.parents[state] = parent if truth.parents else None
        truth.distances.setdefault(cell, cost)
        truth.arrivals.setdefault(cell, state)
        if len(truth.parents) > MOST_STATES:
            return None
        if not len(truth.parents) % 1000:
            yield 0
        for direction in course.rules.directions:
            if move := course.move(state, direction):
                (to, held), price = move
                truth.ways_in.setdefault(to, set()).add((cell, price))
                heappush(heap, (cost + price, (to, (held[0] & ~course.all_levers, held[1], held[2])), state))
    return truth
