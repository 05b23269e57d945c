"""The maze as the strategies see it."""

from functools import cached_property
from typing import NamedTuple

from solver.maze import Maze
from solver.rules.book import ALL_STEPS
from solver.rules.classic import EXIT
from solver.rules.course import Course, State, indexes_of
from solver.strategies.steps import Cell


class _Maps(NamedTuple):
    maps: list[str]
    height: int
    width: int
    start: Cell
    lever: Cell | None
    exit: Cell


class Grid(_Maps):
    """A search over cells reads the map strings. One over states asks for `first`, `moves` and `is_out`."""

    @classmethod
    def of(cls, maze: Maze) -> "Grid":
        course = maze.course()
        assert maze.exit is not None
        grid = cls(maze.rows(), maze.height, maze.width, course.first[0], maze.lever, maze.exit)
        grid.course = course
        return grid

    @cached_property
    def course(self) -> Course:
        return Maze.from_rows(self.maps).course()

    @cached_property
    def directions(self) -> list[Cell]:
        return [ALL_STEPS[direction] for direction in self.course.rules.directions]

    @cached_property
    def exits(self) -> list[Cell]:
        return [divmod(index, self.width) for index in indexes_of(EXIT, self.course.cells)]

    @cached_property
    def least_price(self) -> int:
        return min(piece.price for piece in self.course.pieces)

    @cached_property
    def most_price(self) -> int:
        return max(piece.price for piece in self.course.pieces) + self.course.rules.turn_price

    @property
    def is_even(self) -> bool:
        return self.least_price == self.most_price

    @property
    def first(self) -> State:
        return self.course.first

    def moves(self, state: State) -> list[tuple[State, int]]:
        """Where each legal move leads, and its price."""
        made = [self.course.move(state, direction) for direction in self.course.rules.directions]
        return [move for move in made if move]

    def is_out(self, state: State) -> bool:
        return self.course.is_out(state)

    def fewest_moves(self, state: State) -> int:
        """To get out if nothing were in the way: by the farthest lever left, to the nearest exit."""
        cell, (taken, _, _) = state
        between = self.course.fewest_moves
        by_levers = [between(cell, lever) + rest for bit, lever, rest in self._levers if not taken & bit]
        return max(by_levers) if by_levers else self._to_exit(cell)

    def _to_exit(self, cell: Cell) -> int:
        return min(self.course.fewest_moves(cell, place) for place in self.exits)

    @cached_property
    def _levers(self) -> list[tuple[int, Cell, int]]:
        places = {bit: divmod(index, self.width) for index, bit in self.course.levers.items()}
        return [(bit, place, self._to_exit(place)) for bit, place in places.items()]
