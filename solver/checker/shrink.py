"""Makes a failing maze smaller and emptier for as long as it fails in the same way."""

from collections.abc import Callable, Iterator

from solver.checker.trials import Batch, NeedsRuns, Trial, area, attempt
from solver.problems import shapes
from solver.problems.programmers_159993 import SMALLEST
from solver.problems.shapes import Rows

# Counted in cells run and not in seconds, so that every machine stops at the same maze.
BUDGET = 800_000
COST_OF_A_CALL = 300
# Only recursion that never ends overflows a stack on a maze as small as this.
ENDLESS_CELLS = 100


def is_same_fault(trial: Trial, fault: Trial) -> bool:
    mine, other = trial.outcome, fault.outcome
    return trial.failed and mine.kind == other.kind and (mine.kind != "crash" or mine.line == other.line)


def shrink(fault: Trial) -> NeedsRuns[Trial]:
    # Where a stack of bytes overflows changes from run to run, with what has been compiled so far.
    if fault.outcome.was_stopped or (fault.outcome.kind == "stack" and area(fault.rows) > ENDLESS_CELLS):
        return fault
    spent, tried = 0, {fault.rows}
    steps: list[Callable[[Rows], Iterator[Rows]]] = [_smaller, _emptier]
    idle = 0
    while idle < len(steps):
        for rows in steps[0](fault.rows):
            if rows in tried:
                continue
            tried.add(rows)
            spent += area(rows) + COST_OF_A_CALL
            if spent > BUDGET:
                return fault
            (trial,) = yield from attempt(Batch([rows], "shrinking", spent / BUDGET))
            if trial.outcome.was_stopped:
                return fault
            if is_same_fault(trial, fault):
                fault, idle = trial, 0
                break
        else:
            steps.reverse()
            idle += 1
    return fault


def _halvings(most: int) -> Iterator[int]:
    while most > 0:
        yield most
        most = (most + 1) // 2 if most > 1 else 0


def _smaller(rows: Rows) -> Iterator[Rows]:
    """The maze without a band of rows or of columns, the widest bands first."""
    turned = shapes.transposed(rows)
    for count in _halvings(max(len(rows), len(turned)) - SMALLEST):
        yield from _without_rows(rows, count)
        yield from map(shapes.transposed, _without_rows(turned, count))


def _without_rows(rows: Rows, count: int) -> Iterator[Rows]:
    left = len(rows) - count
    if left < SMALLEST:
        return
    # Every place would cost too much on a large board: its ends and a few between have to do.
    for first in [left, *range(0, left, max(count, left // 8))]:
        kept = rows[:first] + rows[first + count :]
        for mark in "SLE":
            if mark not in "".join(kept):
                # A mark that was cut out moves to the cut.
                row, column = min(first, left - 1), shapes.find(rows, mark)[1]
                free = [at for at, letter in enumerate(kept[row]) if letter in "OX"]
                kept = shapes.put(kept, mark, (row, min((abs(at - column), at) for at in free)[1]))
        yield kept


def _emptier(rows: Rows) -> Iterator[Rows]:
    """The maze without a run of its walls, the longest runs first."""
    walls = [divmod(at, len(rows[0])) for at, letter in enumerate("".join(rows)) if letter == "X"]
    for count in _halvings(len(walls)):
        for first in range(0, len(walls), count):
            run = walls[first : first + count]
            yield shapes.put(rows, "O" * len(run), *run)
