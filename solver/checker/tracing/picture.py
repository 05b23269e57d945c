"""What the code's data says of each cell at one step."""

from dataclasses import dataclass, field
from typing import Any

from solver.checker.tracing.events import Event, Key
from solver.checker.tracing.readings import Reading
from solver.checker.tracing.record import GONE, Box
from solver.checker.tracing.variables import Variable
from solver.maze import Position

# A number from here on stands for "not reached".
INFINITY = 10**6


@dataclass
class Picture:
    """A mark is `old` if it was made before the search that is under way began."""

    marks: set[Position] = field(default_factory=set)
    old: set[Position] = field(default_factory=set)
    numbers: dict[Position, float] = field(default_factory=dict)  # Of several layers, the least.
    frontier: set[Position] = field(default_factory=set)

    def add_marks(self, held: "Holdings", reading: Reading, layer: Key | None, since: int) -> None:
        has_numbers, numbers = held.variable.has_numbers, self.numbers
        for key, (step, value, _) in held.now.items():
            cell = reading.cell(key)
            if cell is None or (layer is not None and reading.rest(key) != layer):
                continue
            if type(value) in (int, float):
                if not abs(value) < INFINITY:
                    continue
                if has_numbers:
                    numbers[cell] = min(value, numbers.get(cell, value))
            (self.old if step < since else self.marks).add(cell)

    def add_frontier(self, held: "Holdings", reading: Reading) -> None:
        self.frontier.update(filter(None, map(reading.cell, held.now)))


class Holdings:
    """What a variable holds: for each key, when it came, its value, and how often it is there."""

    def __init__(self, variable: Variable) -> None:
        self.variable = variable
        self.now: dict[Key, tuple[int, Any, int]] = {}
        self._events: list[Event] = []
        self._undoing: list[tuple[int, Any, int] | None] = []

    def go_to(self, box: Box | None, step: int) -> None:
        events = self.variable.events.get(box, []) if box else []
        if events is not self._events:
            self._events, self.now, self._undoing = events, {}, []
        now, undoing = self.now, self._undoing
        while len(undoing) < len(events) and events[len(undoing)].step <= step:
            when, key, value = events[len(undoing)]
            before = now.get(key)
            undoing.append(before)
            count = before[2] if before and self.variable.has_entries else 0
            count += -1 if value is GONE else 1
            self._put(key, (when, value, count) if count > 0 else None)
        while undoing and events[len(undoing) - 1].step > step:
            before = undoing.pop()
            self._put(events[len(undoing)].key, before)

    def _put(self, key: Key, held: tuple[int, Any, int] | None) -> None:
        if held is None:
            self.now.pop(key, None)
        else:
            self.now[key] = held
