"""Every step of one run of a strategy, in 14 bytes a step."""

from array import array
from typing import Any

from solver.maze import Maze
from solver.route import Route
from solver.strategies import Strategy
from solver.strategies.run import route_of
from solver.strategies.steps import BEGIN, DISCARD, FIND, IMPROVE, PULL, REACHING, TAKE, Cell, Step
from solver.strategies.walking import Grid

# A step's code is its kind, plus this if it is on side 1.
SIDE = 16
# A search that does not go by layers stops after this many steps instead.
BATCH = 200


class Trace:
    """It grows by `record`, and can be read meanwhile. `route` is None until the search has ended.

    A search marks cells on two planes: one for each leg, or for each layer. A slot is a cell on a plane.
    An entry of the frontier is named by the step at which it joined.
    """

    def __init__(self, strategy: Strategy, maze: Maze) -> None:
        self.strategy = strategy
        self.maze = Grid.of(maze)
        self.area = len(maze.cells)
        self.route: Route | None = None
        self.lever_step: int | None = None
        self.beginnings: list[int] = []
        self.stops = array("i")  # The steps that end a layer, and those that begin or end a leg.

        self.codes = bytearray()
        self.lines = bytearray()  # In the strategy's file.
        self.slots = array("i")
        self.distances = array("i")
        self.entries = array("i")  # The entry that the step adds or removes.

        self._found = array("i", [0]) * (2 * self.area)
        # A* finds a cell with a total at most 2 above the least, so it improves on it at most once.
        self._improved: dict[int, int] = {}
        self._search: Any = strategy.search(self.maze)
        self._layer: object = None

    def __len__(self) -> int:
        return len(self.codes)

    def step(self, number: int) -> Step:
        side, kind = divmod(self.codes[number], SIDE)
        return kind, self.cell(number), self.distances[number], side

    def cell(self, number: int) -> Cell:
        return divmod(self.slots[number] % self.area, self.maze.width)

    def distance(self, slot: int, number: int) -> int:
        """The distance that a slot had after a step, given that it had one."""
        improved = self._improved.get(slot, number + 1)
        return self.distances[improved if improved <= number else self._found[slot]]

    def record(self, steps: int) -> None:
        """Run the search for so many more steps."""
        if self.route is not None:
            return
        search, found, improved = self._search, self._found, self._improved
        width, area = self.maze.width, self.area
        layered, by_layers = self.strategy.sides == "layers", self.strategy.frontier == "queue"
        try:
            for number in range(len(self), len(self) + steps):
                kind, (row, column), distance, side = next(search)
                if kind == BEGIN:
                    self.beginnings.append(number)
                plane = side if layered else len(self.beginnings) - 1
                slot = plane * area + row * width + column
                entry = number
                if kind == FIND:
                    found[slot] = number
                elif kind == TAKE:
                    entry = improved.get(slot) or found[slot]
                    layer = (distance if layered else 2 * distance + side) if by_layers else number // BATCH
                    if layer != self._layer:
                        self._layer = layer
                        self._stop_at(number - 1)
                elif kind == IMPROVE:
                    improved[slot] = number
                elif kind == DISCARD:
                    entry = found[slot]
                else:
                    self._note_milestone(number, kind, slot)
                self.codes.append(kind + SIDE * side)
                self.lines.append((search.gi_yieldfrom or search).gi_frame.f_lineno)
                self.slots.append(slot)
                self.distances.append(distance)
                self.entries.append(entry)
        except StopIteration as end:
            self.route = route_of(self.maze, end.value, self.lever_step is not None)

    def _note_milestone(self, number: int, kind: int, slot: int) -> None:
        self._stop_at(number)
        if kind in (BEGIN, PULL):
            self._found[slot] = number
        if kind in REACHING and self.lever_step is None and self.maze.lever is not None:
            self.lever_step = number

    def _stop_at(self, number: int) -> None:
        if not self.stops or self.stops[-1] != number:
            self.stops.append(number)
