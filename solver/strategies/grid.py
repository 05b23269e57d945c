"""The maze as the strategies see it."""

from functools import cached_property
from math import inf
from typing import Any

from solver.flood import UNREACHED
from solver.maze import Maze
from solver.rules.classic import EXIT, START, WALL
from solver.rules.course import Cell, Move, State
from solver.rules.table import TERRAIN_RULES
from solver.search.exploration import rim_places
from solver.stand_ins import IS_MICROPYTHON

# The rules under which a move goes in a straight line, and is priced by its piece and its turn alone.
STRAIGHT_RULES = ("levers", "exits", "keys", "diagonal", "slide", "break", "turn") + TERRAIN_RULES
# A grid's prices and estimates are right for these rules, and for no others.
MEASURED_RULES = STRAIGHT_RULES + ("fire", "edge", "knight", "jumps")
# What a search over cells heads for on a board that has no exit. It is no cell, so it is never reached.
OFF_THE_BOARD = (-1, -1)


def _as_key(state: State) -> Any:
    """Return a state as the searches keep it in their dicts.

    MicroPython hashes a tuple by the sum of its parts, so that thousands of states collide and a search
    takes minutes. There a state gets a third part, which spreads the sums and changes no order.
    """
    if not IS_MICROPYTHON:
        return state
    (row, column), (taken, broken, _, jumped) = state
    return state + (row * 7919 + column * 104_729 + taken * 15_485 + broken * 32_452 + jumped * 49_979,)


class Grid:
    """A maze as a strategy reads it, which is the argument `maze` in the source that Watch shows.

    A search over cells reads `maps`, the marks and `directions`. A search over states asks for `first`,
    `moves` and `is_out`. Neither is kept from the fire: each tests `fire_time` itself, for a learner to see.

    A flood reads `maps`, `sources` and `directions`. Its grid has no `course`, `first` or `start`.

    Under the rule `edge` a search ends on the `rim`, and its route gets the step off the board afterwards.
    Under other rules `rim` is empty.
    """

    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self.rules = rules = maze.rulebook
        self.maps, self.height, self.width = maze.rows(), maze.height, maze.width
        self.directions = [rules.offsets[direction] for direction in rules.directions]
        self.sources, self.exits = maze.places(START), maze.places(EXIT)
        if rules.goal == "way_out":
            self.course = maze.course()
            self.first, self.start = _as_key(self.course.first), self.course.first[0]
        self.lever, self.exit = maze.lever, self.exits[0] if self.exits else OFF_THE_BOARD
        rim = rim_places(self.course, self.width, 0) if rules.leaves_by_edge else []
        self.rim = {divmod(index, self.width) for index in rim}
        prices = [rules.pieces[letter].price for letter in set(maze.cells)]
        self.least_price, self.most_price = min(prices), max(prices) + rules.turn_price
        # Whether all moves are known to have one price.
        self.is_even = self.least_price == self.most_price and not rules.rules_outside(MEASURED_RULES)

    @property
    def open_count(self) -> int:
        """The number of cells that are no wall."""
        return len(self._maze.cells) - self._maze.cells.count(bytes([WALL]))

    def value(self, cell: Cell) -> int:
        """Return a cell's digit, or 1 if it has none."""
        return self.rules.pieces[ord(self.maps[cell[0]][cell[1]])].price

    def alike(self, cell: Cell, other: Cell) -> bool:
        """Return whether two open cells have the same colour. Without the rule `colours`, all do."""
        return (
            "colours" not in self.rules.names or self.maps[cell[0]][cell[1]] == self.maps[other[0]][other[1]]
        )

    def fire_time(self, cell: Cell) -> float:
        """Return the time at which a cell catches fire, which is infinite if it never does."""
        if not self.rules.has_fire:
            return inf
        time = self.course.catch_times()[cell[0] * self.width + cell[1]]
        return inf if time == UNREACHED else time

    def moves(self, state: State) -> list[Move]:
        """Return the moves from a state that stay on the board and are legal, but for the fire."""
        course, state = self.course, state[:2]
        tried = [course.move(state, direction) for direction in self.rules.directions]
        if self.rim:
            tried = [move for move in tried if move and course.has_cell(move[0][0])]
        return [(_as_key(move[0]), move[1]) if IS_MICROPYTHON else move for move in tried if move]

    def is_exit(self, cell: Cell) -> bool:
        """Return whether a search ends on this cell, once the levers are pulled."""
        return cell in self.rim or self._maze.cells[cell[0] * self.width + cell[1]] == EXIT

    def is_out(self, state: State) -> bool:
        """Return whether a search ends in this state."""
        if self.rim:
            return state[0] in self.rim and self.course.is_open(state[1][0])
        return self.course.is_out(state[:2])

    def fewest_moves(self, state: State) -> int:
        """Return no more moves than the search still needs: by the farthest lever left, to an exit."""
        cell, taken = state[0], state[1][0]
        by_levers = [
            self._fewest_between(cell, lever) + rest for bit, lever, rest in self._levers if not taken & bit
        ]
        return max(by_levers) if by_levers else self._fewest_to_exit(cell)

    @cached_property
    def measure(self) -> str:
        """The name of the way in which an estimate counts the moves between two cells."""
        if self.rules.has_knights_moves:
            return "knight"
        lines = "diagonal" if "diagonal" in self.rules.names else "straight"
        return lines + "_slide" if self.rules.slides else lines

    @cached_property
    def _levers(self) -> list[tuple[int, Cell, int]]:
        """Each lever's bit, its position, and the estimate from there to an exit."""
        places = {bit: divmod(index, self.width) for index, bit in self.course.levers.items()}
        return [(bit, lever, self._fewest_to_exit(lever)) for bit, lever in places.items()]

    def _fewest_to_exit(self, cell: Cell) -> int:
        exits = self.exits
        if self.rim:
            row, column = cell
            exits = [(0, column), (self.height - 1, column), (row, 0), (row, self.width - 1)]
        return min(self._fewest_between(cell, place) for place in exits)

    def _fewest_between(self, cell: Cell, other: Cell) -> int:
        down, across = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        measure = self.measure
        if measure == "straight":
            return down + across
        if measure == "diagonal":
            return max(down, across)
        if measure == "knight":
            return (down + across + 2) // 3  # A jump covers three rows and columns in all.
        return 1 if measure == "diagonal_slide" and down == across > 0 else (down > 0) + (across > 0)
