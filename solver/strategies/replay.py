"""The state of a search after any step of its trace. It moves both ways, by doing and undoing steps."""

from bisect import bisect_right
from collections.abc import Iterator
from heapq import nsmallest
from itertools import compress, islice
from typing import Any

from solver.rules.course import Cell
from solver.stand_ins import translated, write_each
from solver.strategies import astar
from solver.strategies.steps import (
    ARRIVE,
    BEGIN,
    ENDING,
    FIND,
    IMPROVE,
    JOINING,
    LEAVING,
    PASSING,
    PULL,
    REOPEN,
    SEED,
    SKIP,
    TAKE,
)
from solver.strategies.trace import SIDE, Trace

UNSEEN, FRONTIER, VISITED, VISITED_FROM_GOAL = b".fvg"
# For each step's code, 1 if the step sets the letter of its cell.
_SETS_LETTER = bytes(code % SIDE not in PASSING for code in range(256))
_TAKE_CODES = bytes([TAKE]), bytes([TAKE + SIDE])


class Replay:
    """A position in a `Trace`, with the frontier and the visited cells as they were there.

    `number` is the last step done. Slots, planes and entries are as the trace describes them.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.number = -1
        self._letters = bytearray()
        self._waiting = bytearray()  # 1 for each entry that is in the frontier.

        # For each step's code: the letter of its cell, and whether its entry waits, after it and before it.
        kinds = [code % SIDE for code in range(256)]
        far = VISITED_FROM_GOAL if trace.strategy.sides == "ends" else VISITED
        after = [
            FRONTIER if kinds[code] in JOINING + (SKIP,) else far if code >= SIDE else VISITED
            for code in range(256)
        ]
        before = {
            BEGIN: UNSEEN,
            FIND: UNSEEN,
            PULL: UNSEEN,
            SEED: UNSEEN,
            IMPROVE: FRONTIER,
            REOPEN: VISITED,
            TAKE: FRONTIER,
        }
        undone = list(map(before.get, kinds, after))
        if trace.strategy.marks_late:  # A cell waits for as long as any of its entries does.
            for code in (FIND + SIDE, TAKE + SIDE, ARRIVE + SIDE):
                after[code] = undone[code] = FRONTIER
        self._doing = bytes(after), bytes(kind in JOINING for kind in kinds)
        self._undoing = bytes(undone), bytes(kind in LEAVING for kind in kinds)

    def go_to(self, number: int) -> None:
        """Do or undo steps until the step with this number is the last done."""
        trace = self.trace
        self._waiting.extend(bytes(len(trace) - len(self._waiting)))
        self._letters.extend(bytes([UNSEEN]) * (trace.slot_count - len(self._letters)))
        first, end = min(number, self.number) + 1, max(number, self.number) + 1
        letters, waiting = self._doing if number >= self.number else self._undoing
        in_turn: Any = iter if number >= self.number else reversed
        codes = trace.codes[first:end]
        setting = translated(codes, _SETS_LETTER)
        write_each(
            self._letters,
            compress(in_turn(trace.slots[first:end]), in_turn(setting)),
            compress(in_turn(translated(codes, letters)), in_turn(setting)),
        )
        write_each(self._waiting, in_turn(trace.entries[first:end]), in_turn(translated(codes, waiting)))
        self.number = number

    @property
    def leg(self) -> int:
        """How many times the search has begun afresh."""
        return bisect_right(self.trace.beginnings, self.number) - 1

    @property
    def visited(self) -> int:
        """How many cells have been taken from the frontier, on all legs."""
        return sum(self.trace.codes.count(code, 0, self.number + 1) for code in _TAKE_CODES)

    @property
    def frontier_size(self) -> int:
        return self._waiting.count(b"\1", *self._span())

    @property
    def has_ended(self) -> bool:
        """Whether the replay stands at the search's last step."""
        trace = self.trace
        if self.number == len(trace) - 1 and trace.step(self.number)[0] in ENDING:
            trace.record(1)  # It may have paused just before its result.
        return self.number == len(trace) - 1 and trace.result is not None

    def takes(self) -> Iterator[int]:
        """Return the steps that have taken a cell since the search last began afresh."""
        return (step for step in range(*self._span()) if self.trace.codes[step] % SIDE == TAKE)

    def turn(self, entry: int) -> int:
        """Return how many cells this leg had taken when an entry joined."""
        return sum(self.trace.codes.count(code, self._span()[0], entry) for code in _TAKE_CODES)

    def letter(self, slot: int) -> int:
        """Return whether a slot is `UNSEEN`, in the `FRONTIER`, `VISITED` or `VISITED_FROM_GOAL`."""
        return self._letters[slot] if slot < len(self._letters) else UNSEEN

    def current(self) -> int | None:
        """Return the step that took the current cell, whose neighbours are being tried."""
        last = max(self.trace.codes.rfind(code, *self._span()) for code in _TAKE_CODES)
        return last if last >= 0 else None

    def picture(self, plane: int) -> bytes:
        """Return the `letter` of each cell of a plane."""
        return bytes(self._letters[plane * self.trace.area : (plane + 1) * self.trace.area])

    def distances(self, plane: int, rows: range, columns: range) -> Iterator[tuple[int, int, int]]:
        """Yield the row, column and distance of each cell in a window that has been seen."""
        for row in rows:
            for column in columns:
                slot = plane * self.trace.area + row * self.trace.maze.width + column
                if self._letters[slot] != UNSEEN:
                    yield row, column, self.trace.distance(slot, self.number)

    def frontier(self, most: int) -> list[int]:
        """Return the first entries of the frontier, in the order in which they would leave it."""
        return self.in_order(self._entries(), most)

    def in_order(self, entries: Iterator[int], most: int) -> list[int]:
        """Return the first of some entries from `waiting`, in the order in which they would leave."""
        if self.trace.strategy.frontier in ("heap", "deque"):
            return nsmallest(most, entries, key=self.priority)
        return list(islice(entries, most))

    def waiting(self) -> Iterator[int]:
        """Return the entries of the frontier that no shorter way has replaced."""
        trace = self.trace
        return (
            entry
            for entry in self._entries()
            if trace.distances[entry] == trace.distance(trace.slots[entry], self.number)
        )

    def copies(self) -> dict[Cell, int]:
        """Return how many entries of the frontier each waiting cell has."""
        copies: dict[Cell, int] = {}
        for cell in map(self.trace.cell, self._entries()):
            copies[cell] = copies.get(cell, 0) + 1
        return copies

    def priority(self, entry: int) -> tuple[Any, ...]:
        """Return an entry's sort key: what the search put on its heap, or what orders it as a deque does."""
        trace = self.trace
        _, cell, distance, held = trace.step(entry)
        if trace.strategy.frontier == "deque":
            return (-entry,) if self.is_free(entry) else (entry,)
        if trace.is_flood:
            return distance, cell
        if trace.strategy.entry and isinstance(held, tuple):
            return trace.strategy.entry(trace.maze, (cell, held), distance)
        goal = trace.maze.exit if self.leg or trace.maze.lever is None else trace.maze.lever
        return astar.entry(cell, distance, goal)

    def is_free(self, entry: int) -> bool:
        """Return whether the move that made an entry cost nothing."""
        taken = self.trace.codes.rfind(bytes([TAKE]), 0, entry)
        return taken >= 0 and self.trace.distances[taken] == self.trace.distances[entry]

    def _entries(self) -> Iterator[int]:
        first, end = self._span()
        if self.trace.strategy.frontier == "stack":
            while (end := self._waiting.rfind(b"\1", first, end)) >= 0:
                yield end
        else:
            while (first := self._waiting.find(b"\1", first, end)) >= 0:
                yield first
                first += 1

    def _span(self) -> tuple[int, int]:
        """Return the range of the steps since the search last began afresh, as (first, end)."""
        return self.trace.beginnings[self.leg], self.number + 1
