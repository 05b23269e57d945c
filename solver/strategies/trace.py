"""Every step of one run of a strategy, in 14 bytes a step."""

from array import array
from collections import OrderedDict, deque
from functools import cached_property
from typing import Any, TypeAlias

from solver.maze import Maze
from solver.route import Route
from solver.rules.course import Cell, Held
from solver.search import solve
from solver.stand_ins import filled_array
from solver.strategies import Strategy
from solver.strategies.grid import Grid
from solver.strategies.run import FloodResult, result_of
from solver.strategies.steps import (
    BEGIN,
    CLOSE,
    DISCARD,
    FIND,
    IMPROVE,
    PULL,
    REACHING,
    REFUSE,
    REOPEN,
    SCAN,
    SEED,
    SKIP,
    TAKE,
    Step,
)

# A step's code is its kind, plus this if it is on side 1.
SIDE = 16
# A search that does not go by layers stops after this many steps instead.
BATCH = 200

# What is held, apart from the heading: the keys and levers taken, the walls broken and the jumps made.
HeldLayer: TypeAlias = tuple[int, int, int]


def layer_of(held: Held) -> HeldLayer:
    """Return the layer in which a state lies that holds this."""
    taken, broken, _, jumped = held
    return taken, broken, jumped


class Trace:
    """The recorded steps of a strategy on a maze. It grows by `record`, and can be read meanwhile.

    `result` is None until the search has ended.

    A plane is one copy of the board on which the search marks cells. There is one for each leg, each layer,
    or each of the `holdings` that it has met, and a flood has only one. A slot is a cell on a plane, as one
    number. An entry of the frontier is named by the number of the step at which it joined.
    """

    def __init__(self, strategy: Strategy, maze: Maze) -> None:
        self.strategy = strategy = strategy.on(maze)
        self.maze = Grid(maze)
        self.holdings: list[Held] = []
        # In the order in which they are met. A layer has a plane for each heading.
        self.layers: dict[HeldLayer, list[int]] = OrderedDict()
        self.is_flood = strategy.goal != "way_out"
        self.goes_by_layers = (
            strategy.frontier == "queue"
            and strategy.goal != "regions"
            and (strategy.sides != "held" or self.maze.is_even)
        )
        self.area = len(maze.cells)
        self.result: Route | FloodResult | None = None
        self.lever_step: int | None = None
        self.beginnings = array("i", [0])  # The steps at which the search begins afresh, or a region does.
        # For a leg and a cell, the first step at which the fire kept the search from it.
        self.refusals: dict[tuple[int, Cell], int] = {}
        self.stops = array("i", [0])  # The steps that end a layer, and those that begin or end a leg.

        self.codes = bytearray()
        self.lines = bytearray()  # The line of each step's `yield`, in the strategy's file.
        self.slots = array("i")
        self.distances = array("i")
        self.entries = array("i")  # The entry that the step adds or removes.

        self.slot_count = 0 if strategy.sides == "held" else self.area if self.is_flood else 2 * self.area
        self._found = filled_array("i", 0, self.slot_count)  # The newest entry of each slot.
        self._is_visited = bytearray(self.slot_count)
        self._replaced: dict[int, int] = {}  # For an entry that improves on another, that one.
        # For a search that marks late: its queue's entries, and how many of them each slot has.
        self._queue = deque([0])
        self._copies: dict[int, int] = {}
        self._planes: dict[Held, int] = {}
        self._source = maze
        self._search: Any = strategy.search(self.maze)
        self._layer: object = None

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def route(self) -> Route | None:
        """The result of a search for a way out, once it has ended."""
        return self.result if isinstance(self.result, Route) else None

    @cached_property
    def answer(self) -> int:
        """The maze's true answer, whatever this search makes of it."""
        return solve(self._source).cost

    def step(self, number: int) -> Step:
        """Return the step with this number: its kind, cell, distance and side."""
        side, kind = divmod(self.codes[number], SIDE)
        held = self.holdings and self.holdings[self.slots[number] // self.area]
        return kind, self.cell(number), self.distances[number], held or side

    def cell(self, number: int) -> Cell:
        """Return the cell of the step with this number."""
        return divmod(self.slots[number] % self.area, self.maze.width)

    def distance(self, slot: int, number: int) -> int:
        """Return the distance that a slot had after a step, given that it had one."""
        entry = self._found[slot]
        while entry > number:
            entry = self._replaced[entry]
        return self.distances[entry]

    def next_take(self, number: int) -> int | None:
        """Return the first step after this one that takes a cell, recording as far as it has to."""
        while number + 1 < len(self) or self.result is None:
            if number + 1 >= len(self):
                self.record(BATCH)
            elif self.codes[number + 1] % SIDE == TAKE:
                return number + 1
            else:
                number += 1
        return None

    def is_repeat(self, entry: int) -> bool:
        """Return whether an entry joined while its cell was waiting already, since it is marked late."""
        return self.strategy.marks_late and self.codes[entry] == FIND + SIDE

    def tells_answer(self, slot: int) -> bool:
        """Return whether a slot's distance gives the answer away, as that of an open exit does."""
        if self.is_flood:
            return self.strategy.goal == "spread" and 0 < self.distances[self._found[slot]] == self.answer
        plane, index = divmod(slot, self.area)
        cell = divmod(index, self.maze.width)
        if self.holdings:
            return self.maze.is_out((cell, self.holdings[plane]))
        is_open = plane == 1 or self.maze.lever is None
        return is_open and self.maze.is_exit(cell) and self.strategy.sides != "ends"

    def record(self, steps: int) -> None:
        """Run the search for so many more steps."""
        if self.result is not None:
            return
        search, found, is_visited = self._search, self._found, self._is_visited
        width, area = self.maze.width, self.area
        layered, holds = self.strategy.sides == "layers", self.strategy.sides == "held"
        has_plane_for_each_leg = not (layered or self.is_flood)
        by_layers, leg = self.goes_by_layers, len(self.beginnings) - 1
        marks_late = self.strategy.marks_late
        add_code, add_line, add_slot = self.codes.append, self.lines.append, self.slots.append
        add_distance, add_entry = self.distances.append, self.entries.append
        try:
            for number in range(len(self), len(self) + steps):
                kind, (row, column), distance, side, *line = next(search)
                if kind == BEGIN and number:
                    self.beginnings.append(number)
                    leg += 1
                if holds:
                    plane, side = self._plane(side, number), 0
                else:
                    plane = leg if has_plane_for_each_leg else side
                slot = plane * area + row * width + column
                entry = number
                if marks_late and kind in (FIND, TAKE):
                    entry, side = self._note_late_step(number, kind, slot, distance)
                elif kind == FIND:
                    found[slot] = number
                elif kind == TAKE:
                    entry, is_visited[slot] = found[slot], True
                    layer = (distance if layered else 2 * distance + side) if by_layers else number // BATCH
                    if layer != self._layer:
                        self._layer = layer
                        self._stop_at(number - 1)
                elif kind == IMPROVE:
                    self._replaced[number], found[slot] = found[slot], number
                    kind, is_visited[slot] = REOPEN if is_visited[slot] else kind, False
                elif kind == DISCARD:
                    kind, entry = kind if is_visited[slot] else SKIP, found[slot]
                    while self.distances[entry] != distance:
                        entry = self._replaced[entry]
                elif kind == SEED:
                    found[slot] = number
                    self._note_seed(number)
                elif kind == REFUSE:
                    self.refusals.setdefault((leg, (row, column)), number)
                elif kind in (SCAN, CLOSE):
                    if number - self.stops[-1] >= BATCH:
                        self._stop_at(number)
                else:
                    self._note_milestone(number, kind, slot)
                    side = self._copies.get(slot, 0) > 0 if marks_late else side
                add_code(kind + SIDE * side)
                add_line(line[0] if line else (search.gi_yieldfrom or search).gi_frame.f_lineno)
                add_slot(slot)
                add_distance(distance)
                add_entry(entry)
        except StopIteration as end:
            self.result = result_of(self._source, end.value)

    def _plane(self, held: Held, number: int) -> int:
        """Return the plane for what is held, and add one if this step is the first to hold that."""
        if held not in self._planes:
            self._planes[held] = len(self.holdings)
            self.layers.setdefault(layer_of(held), []).append(len(self.holdings))
            self.holdings.append(held)
            self.slot_count += self.area
            self._found += filled_array("i", 0, self.area)
            self._is_visited += bytes(self.area)
            if self.lever_step is None and self.maze.lever is not None and self.maze.course.is_open(held[0]):
                self.lever_step = number
                self._stop_at(number)
        return self._planes[held]

    def _note_late_step(self, number: int, kind: int, slot: int, distance: int) -> tuple[int, bool]:
        """Record that a cell joins or leaves a queue that may hold it several times.

        Return the step's entry, and whether another entry of that cell waits.
        """
        if kind == FIND:
            self._queue.append(number)
            self._copies[slot] = self._copies.get(slot, 0) + 1
            self._found[slot] = self._found[slot] or number
            return number, self._copies[slot] > 1
        if distance != self._layer:
            self._layer = distance
            self._stop_at(number - 1)
        self._copies[slot] = self._copies.get(slot, 0) - 1
        return self._queue.popleft(), self._copies[slot] > 0

    def _note_seed(self, number: int) -> None:
        """Record that a flood sets out from a cell. Each region is a search of its own."""
        if self.strategy.goal == "regions" and number:
            self.beginnings.append(number)

    def _note_milestone(self, number: int, kind: int, slot: int) -> None:
        """Record a step that begins or ends a leg, or pulls the lever."""
        self._stop_at(number)
        if kind in (BEGIN, PULL):
            self._found[slot] = number
        if kind in REACHING and self.lever_step is None and self.maze.lever is not None:
            self.lever_step = number

    def _stop_at(self, number: int) -> None:
        if self.stops[-1] < number:
            self.stops.append(number)
