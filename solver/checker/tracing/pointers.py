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
            fields = list(numbers)
            pairs = [(at, at) for at in range(len(fields))]
            if not reading.stride:
                pairs = sorted(permutations(range(len(fields)), 2), key=lambda pair: abs(pair[0] - pair[1]))
            polls[scope.title] += 1
            tally = votes.setdefault(scope.title, Counter())
            for row, column in pairs:
                held = reading.cell((numbers[fields[row]], numbers[fields[column]]))
                if held is not None and agree(held, cell):
                    tally[Pointer(fields[row], fields[column], reading)] += 1
    best = {title: tally.most_common(1)[0] for title, tally in votes.items() if tally}
    return {
        title: pointer for title, (pointer, count) in best.items() if count >= LEAST_AGREEMENT * polls[title]
    }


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
