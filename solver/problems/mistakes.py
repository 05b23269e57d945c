"""Known mistakes, as the answers that code which makes them may give. Many are a maze under wrong rules."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from typing import TypeAlias

from solver.maze import Maze
from solver.rules.course import Course, State

Move: TypeAlias = Callable[[State, str], tuple[State, int] | None]
# What a search marks as visited.
Mark: TypeAlias = Callable[[State], object]
NO_END = 10**9
# Of a maze on which a mistake may have any outcome, a crash too.
ANYTHING = range(-NO_END, NO_END)


class Mistake:
    """`costs` gives the costs that such code may find on a maze, with -1 for no route.

    There are several where the order of its moves decides. `hints` has spaces between them.
    If it `undercuts`, the code must also be seen to answer too little.
    """

    def __init__(self, hints: str, costs: Callable[[Maze], Iterable[int]], undercuts: bool = False) -> None:
        self.hints, self.costs, self.undercuts = tuple(hints.split()), costs, undercuts


def whole_state(state: State) -> object:
    return state


def cell_alone(state: State) -> object:
    return state[0]


def costs_from(course: Course, move: Move | None = None, directions: str = "") -> Iterator[tuple[State, int]]:
    """Each state that can be reached, with its least cost, the cheapest first."""
    waiting, done = [(0, course.first)], set()
    while waiting:
        cost, state = heappop(waiting)
        if state not in done:
            done.add(state)
            yield state, cost
            for direction in directions or course.rules.directions:
                moved = (move or course.move)(state, direction)
                if moved and moved[0] not in done:
                    heappush(waiting, (cost + moved[1], moved[0]))


def cheapest(course: Course, move: Move | None = None, directions: str = "") -> list[int]:
    """What a right search finds, with another idea of a move, or with only some directions."""
    for state, cost in costs_from(course, move, directions):
        if course.is_out(state):
            return [cost]
    return [-1]


def under(maze: Maze, rules: str) -> list[int]:
    return cheapest(maze.with_rules(rules).course())


def with_letter(maze: Maze, indexes: Iterable[int], letter: str) -> Course:
    """The course with other cells, and the start where it was."""
    course = maze.course()
    course.cells = cells = bytearray(maze.cells)
    for index in indexes:
        cells[index] = ord(letter)
    return course


def orders() -> list[str]:
    """Every order of the four directions."""
    ways = "UDLR"
    return [a + b + c + d for a in ways for b in ways for c in ways for d in ways if len({a, b, c, d}) == 4]


def first_found(course: Course, order: str, mark: Mark, move: Move | None = None) -> int:
    return next(arrivals(course, order, mark, move), -1)


def arrivals(
    course: Course, order: str, mark: Mark, move: Move | None = None, take: int = 0, is_late: bool = False
) -> Iterator[int]:
    """The costs at which a search that visits each mark once meets an exit. To `take` -1 is depth-first."""
    waiting, seen = [(course.first, 0)], set() if is_late else {mark(course.first)}
    while waiting:
        state, cost = waiting.pop(take)
        if course.is_out(state):
            yield cost
        if course.is_out(state) or (is_late and mark(state) in seen):
            continue
        seen.add(mark(state))
        for direction in order:
            moved = (move or course.move)(state, direction)
            if moved and mark(moved[0]) not in seen:
                waiting.append((moved[0], cost + moved[1]))
                if not is_late:
                    seen.add(mark(moved[0]))


def by_cell_alone(maze: Maze) -> Iterator[int]:
    """Breadth-first, with a `visited` that ignores what is held."""
    return (first_found(maze.course(), order, cell_alone) for order in orders())


def by_fewest_moves(maze: Maze) -> set[int]:
    """What the routes of fewest moves cost: a plain queue finds one of those, whatever their prices."""
    course = maze.course()
    layer, seen, found = {course.first: {0}}, {course.first}, set()
    while layer:
        onward: dict[State, set[int]] = {}
        for state, costs in layer.items():
            if course.is_out(state):
                found |= costs
                continue
            for moved in [course.move(state, direction) for direction in course.rules.directions]:
                if moved and moved[0] not in seen:
                    onward.setdefault(moved[0], set()).update([cost + moved[1] for cost in costs])
        seen.update(onward)
        layer = onward
    return found or {-1}
