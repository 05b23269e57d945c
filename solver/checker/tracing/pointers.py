"""The pair of indices that is the current cell, and the pair that is the neighbour being tried."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from solver.checker.tracing.events import flattened
from solver.checker.tracing.readings import Reading
from solver.checker.tracing.record import Box, Record
from solver.checker.tracing.searches import Visit
from solver.maze import Position

SAMPLE = 48
MOST_FIELDS, MOST_NUMBERS = 6, 40
LEAST_AGREEMENT = 0.7

# A variable's name, and the place of a number in its flattened value.
Field = tuple[str, int]


class Pointer(NamedTuple):
    row: Field
    column: Field
    reading: Reading

    def cell(self, record: Record, scope: Box, step: int) -> Position | None:
        variables, numbers = scope.at(step), list[object]()
        for name, at in (self.row, self.column):
            numbers += flattened(record, variables.get(name), step)[at : at + 1]
        return self.reading.cell(tuple(numbers))


# By the name of the function whose variables they are.
Pointers = dict[str, Pointer]


def pointers_at(
    record: Record, visits: Sequence[Visit], reading: Reading, agree: Callable[[Position, Position], bool]
) -> Pointers:
    """In each function, the pair that most often agrees with the cell visited at the time."""
    votes: dict[str, Counter[Pointer]] = {}
    polls: Counter[str] = Counter()
    reading = reading._replace(row=0, column=1, is_swapped=reading.is_swapped and bool(reading.stride))
    for step, cell, _ in visits[:: max(1, len(visits) // SAMPLE)]:
        # The statement's own scope. A method such as `take` hands the cell to its caller.
        for scope in dict.fromkeys(record.scopes[max(0, step - 1) : step + 1]):
            numbers = _numbers(record, scope, step)
            polls[scope.title] += 1
            tally = votes.setdefault(scope.title, Counter())
            for row, column in _pairs(list(numbers), bool(reading.stride)):
                held = reading.cell((numbers[row], numbers[column]))
                if held is not None and agree(held, cell):
                    tally[Pointer(row, column, reading)] += 1
    best = {title: tally.most_common(1)[0] for title, tally in votes.items() if tally}
    return {
        title: pointer for title, (pointer, count) in best.items() if count >= LEAST_AGREEMENT * polls[title]
    }


def _pairs(fields: list[Field], is_one_number: bool) -> list[tuple[Field, Field]]:
    """Two numbers of one variable, or two variables that are numbers. Those side by side come first."""
    if is_one_number:
        return [(field, field) for field in fields]
    sizes = Counter(name for name, _ in fields)
    pairs = sorted(permutations(enumerate(fields), 2), key=lambda pair: abs(pair[0][0] - pair[1][0]))
    return [
        (one, other)
        for (_, one), (_, other) in pairs
        if one[0] == other[0] or sizes[one[0]] == sizes[other[0]] == 1
    ]


def _numbers(record: Record, scope: Box, step: int) -> dict[Field, int]:
    """The latest variables come first: in a tie, `r, c` go before the `start` that they were equal to."""
    numbers: dict[Field, int] = {}
    for name, value in reversed(list(scope.at(step).items())):
        box = record.boxes[value] if type(value) is bytes else None
        is_small = box is None or (box.title != "deque" and len(box.at(step)) <= MOST_FIELDS)
        fields = flattened(record, value, step, depth=2) if is_small and not _is_table(box, step) else ()
        if len(fields) <= MOST_FIELDS and len(numbers) < MOST_NUMBERS:
            numbers |= {(name, at): field for at, field in enumerate(fields) if type(field) is int}
    return numbers


def _is_table(box: Box | None, step: int) -> bool:
    """Whether it holds positions, rather than being one."""
    if box is None or box.kind == "object":
        return False
    if box.kind == "dict":
        return not all(type(key) is str and key.isidentifier() for key in box.at(step))
    return box.kind != "sequence" or any(type(item) in (tuple, bytes) for item in box.at(step))


def pointed_at(record: Record, pointers: Pointers, calls: Sequence[Box], step: int) -> Position | None:
    for scope in calls:
        if scope.title in pointers and (cell := pointers[scope.title].cell(record, scope, step)):
            return cell
    return None


def order_in(source: str, pointers: Sequence[Pointer]) -> int:
    """How much more often the code writes `[row][column]` with these pairs than `[column][row]`."""

    def uses(first: Field, second: Field) -> int:
        inside = [rf"\[[^\[\]\n]*\b{re.escape(name)}\b[^\[\]\n]*(?:\[\w\])?\]" for name, _ in (first, second)]
        return len(re.findall("".join(inside), source))

    return sum(uses(each.row, each.column) - uses(each.column, each.row) for each in pointers)
