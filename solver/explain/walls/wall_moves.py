"""The moves that a course would have if walls were removed, each with the walls that it needs gone.

They are hopeful. Whatever a removal makes possible is among them, but they overlook its harm: that the fire
comes through the gap too, and that a slide no longer stops there. So a removal that fails by them does fail,
and one that works by them has yet to be tried.
"""

from collections.abc import Iterable
from typing import TypeAlias

from solver.explain.work import Work
from solver.flood import side_neighbours
from solver.rules import rulebook, rules_text
from solver.rules.book import FIRE
from solver.rules.classic import OPEN, WALL
from solver.rules.course import Cell, Course, Held, State

# The number of the state that a move leads to, its price, the time at which that cell catches fire, and the
# indexes of the walls that have to be gone.
WallMove: TypeAlias = tuple[int, int, int, tuple[int, ...]]

# The number of every state in which the walk is over.
OUT = -1
NEVER = 1 << 29
# The work allowed for one maze, in steps: a few seconds on CPython. Looking at a move is one step.
MOST_STEPS = 6_000_000
STEPS_PER_SLICE = 5000
STEPS_TO_WORK_OUT_A_MOVE = 12


class OutOfStepsError(Exception):
    """The search for the fewest walls has done all the work that it may."""


class Steps:
    """Counts a search's work, so that it ends at the same point on every machine."""

    def __init__(self) -> None:
        self.count = self._at_last_pause = 0

    def pause(self) -> Work[None]:
        """Yield the steps since the last pause, if they are many. Raise if there are none left."""
        if self.count - self._at_last_pause >= STEPS_PER_SLICE:
            if self.count > MOST_STEPS:
                raise OutOfStepsError
            yield self.count - self._at_last_pause
            self._at_last_pause = self.count


def without_walls(course: Course, walls: Iterable[int]) -> Course:
    """Return the course with floor on the cells that have these indexes."""
    cells = bytearray(course.cells)
    for wall in walls:
        cells[wall] = OPEN
    return Course(course.rules, course.width, bytes(cells))


class WallMoves:
    """Works out each state's moves once. A state is a number here, and `first` is the start's.

    Time matters only where something burns. Elsewhere every price is 0.
    """

    def __init__(self, course: Course, steps: Steps) -> None:
        self.steps = steps
        self._catch_times = course.catch_times() if FIRE in course.cells else None
        # With no fire, the price of a turn decides nothing, and would only make more states.
        kept = {name: number for name, number in course.rules.numbers.items() if name != "turn"}
        book = course.rules if self._catch_times else rulebook(rules_text(kept))
        self._real = Course(book, course.width, course.cells)
        self._opened = Course(book, course.width, course.cells.replace(b"X", b"O"))
        self._holdings: list[Held] = []
        self._holding_numbers: dict[Held, int] = {}
        self._moves: dict[int, list[WallMove]] = {}
        self.first = self._number_of(course.first)

    def moves(self, number: int) -> list[WallMove]:
        """Return the moves from the state with this number."""
        if number not in self._moves:
            holding, index = divmod(number, len(self._real.cells))
            state = divmod(index, self._real.width), self._holdings[holding]
            directions = self._real.rules.directions
            self._moves[number] = [move for way in directions for move in self._moves_towards(state, way)]
            self.steps.count += STEPS_TO_WORK_OUT_A_MOVE * max(len(directions), len(self._moves[number]))
        self.steps.count += len(self._moves[number])
        return self._moves[number]

    def _moves_towards(self, state: State, direction: str) -> list[WallMove]:
        real, opened = self._real, self._opened
        moves: list[WallMove] = []
        if move := real.move(state, direction):
            moves.append(self._wall_move(move[0], move[1], ()))
        aim = opened.aim(state[0], direction, state[1][0])
        is_blocked = opened.rules.slides or (real.has_cell(aim) and real.cells[self._index_of(aim)] == WALL)
        if not (is_blocked and (move := opened.move(state, direction))):
            return moves
        walls: tuple[int, ...] = ()
        before = state[0]
        for cell in opened.cells_passed(state, direction, move[0][0]):
            if real.cells[self._index_of(cell)] == WALL:
                if walls and opened.rules.slides:  # A slide past the earlier walls can stop at this one.
                    taken = opened.enter(self._index_of(before), state[1][0])
                    moves.append(self._wall_move((before, (taken, 0, "", 0)), 0, walls))
                walls += (self._index_of(cell),)
            before = cell
        return moves + [self._wall_move(move[0], move[1], walls)] if walls else moves

    def _wall_move(self, state: State, price: int, walls: tuple[int, ...]) -> WallMove:
        times, course = self._catch_times, self._real
        if not times:
            return self._number_of(state), 0, NEVER, walls
        catches = []
        if course.has_cell(state[0]):
            index = self._index_of(state[0])
            # A wall that is removed catches fire from its neighbours.
            sources = side_neighbours(index, course.width, len(times)) if walls else [index]
            catches = [times[source] + len(walls) for source in sources if times[source] >= 0]
        return self._number_of(state), price, min(catches, default=NEVER), walls

    def _index_of(self, cell: Cell) -> int:
        return cell[0] * self._real.width + cell[1]

    def _number_of(self, state: State) -> int:
        course = self._real
        if course.is_out(state):
            return OUT
        taken, broken, heading, jumped = state[1]
        held = taken & course.useful, broken, heading, jumped
        if held not in self._holding_numbers:
            self._holding_numbers[held] = len(self._holdings)
            self._holdings.append(held)
        return self._holding_numbers[held] * len(course.cells) + self._index_of(state[0])


def walls_of_a_cheap_walk(graph: WallMoves) -> Work[list[int] | None]:
    """Return the walls in the way of a walk that meets few of them, or None if no walk gets out.

    Each state keeps only the walk that reached it through the fewest walls, and any that is sooner. That is
    the best there is if the walk never turns back. Otherwise a dearer beginning might have paid off later.
    """
    soonest: dict[int, int] = {}
    # By their number of walls, the walks so far: each one's state, its time and its walls.
    walks: list[list[tuple[int, int, tuple[int, ...]]]] = [[(graph.first, 0, ())]]
    for alike in walks:
        for state, time, removed in alike:  # Both lists grow meanwhile.
            if state == OUT:
                return list(removed)
            if time >= soonest.get(state, NEVER):
                continue
            soonest[state] = time
            for near, price, catches, walls in graph.moves(state):
                if time + price < min(catches, soonest.get(near, NEVER)):
                    more = (
                        removed + tuple([wall for wall in walls if wall not in removed]) if walls else removed
                    )
                    while len(walks) <= len(more):
                        walks.append([])
                    walks[len(more)].append((near, time + price, more))
            yield from graph.steps.pause()
    return None
