"""Finds which of the code's lists hold a grid of its input, by what is in them."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, product
from typing import Any, NamedTuple

from solver.checker.tracing.events import writes
from solver.checker.tracing.key_layouts import KeyLayout
from solver.checker.tracing.record import Container, RunRecord
from solver.checker.tracing.unlisted.input_grids import InputGrid, Row, TypedGrids

MARGINS = (0, 1, 2)


class GridCopy(NamedTuple):
    """How a list holds a grid: `layout` turns the list's indices into a cell.

    `grids` has several if the input repeats the grid. A copy that is not `is_exact` has a value of its own
    for each symbol, such as True for "#". One that `is_as_made` held the grid before any write to it.
    """

    grids: list[InputGrid]
    layout: KeyLayout
    is_exact: bool
    is_as_made: bool = False


def copy_in(record: RunRecord, held: Any, depth: int, step: int, typed: TypedGrids) -> GridCopy | None:
    """Return how a value with `depth` indices holds a grid, as it was filled or as it is at a step."""
    if len(typed.grids) > 1 and type(held) is bytes and _is_refilled(record, record.containers[held]):
        return None
    tables = [_table(record, held, depth, when) for when in (None, step)]
    states = list(dict.fromkeys([table for table in tables if table]))
    for rows, level_height in states:
        if copy := _exact_copy(rows, level_height, typed):
            return copy._replace(is_as_made=(rows, level_height) == tables[0])
    for rows, level_height in states:
        if copy := _translated_copy(rows, level_height, typed):
            return copy
    return None


def _is_refilled(record: RunRecord, container: Container) -> bool:
    """Return whether a list may be used for one grid after another, and so stands for none of them."""
    if any(len(change) == 4 and change[2] for change in container.changes):
        return True
    places = Counter((record.line_before(write.step), write.key) for write in writes(record, container))
    return max(places.values(), default=0) > 1


def _items(record: RunRecord, value: Any, step: int | None) -> list[Any]:
    """Return the items of a list, tuple or text at a step, or with None once it had grown to its length."""
    if type(value) is not bytes:
        return list(value) if type(value) in (str, tuple, list) else []
    container = record.containers[value]
    if container.kind != "sequence":
        return []
    if step is None:
        step = max([change[0] for change in container.changes if len(change) == 4], default=container.made_at)
        # A write in the step that made the list is no part of how it was filled.
        if step == container.made_at and container.initial:
            return list(container.initial)
    return list(container.at(step))


def _table(record: RunRecord, held: Any, depth: int, step: int | None) -> tuple[tuple[Row, ...], int] | None:
    """Return a value's rows as symbols, and how many make a level if it has three indices, or else 0."""
    lines, level_height = _items(record, held, step), 0
    if depth == 3:
        levels = [_items(record, level, step) for level in lines]
        if len(set(map(len, levels))) != 1:
            return None
        lines, level_height = list(chain(*levels)), len(levels[0])
    rows = []
    for line in lines:
        items = _items(record, line, step)
        if not {bytes, list, tuple}.isdisjoint(map(type, items)):
            return None
        while items and items[-1] in ("\n", "\r"):
            items.pop()
        rows.append(tuple(map(str, items)))
    return (tuple(rows), level_height) if any(rows) else None


def _plain_layout(level_height: int) -> KeyLayout:
    return KeyLayout(1, 2, level=0, level_height=level_height) if level_height else KeyLayout(0, 1)


def _placings(
    rows: tuple[Row, ...], level_height: int, grid: InputGrid
) -> Iterator[tuple[KeyLayout, tuple[Row, ...]]]:
    """Yield each way that a grid could lie in these rows, with nothing but padding around it.

    With each comes the part of the rows that would be the grid, turned as the grid is.
    """
    if level_height:
        if len(rows) == grid.height and {grid.width} == set(map(len, rows)):
            yield _plain_layout(level_height), rows
        return
    for is_swapped, margin in product((False, True), MARGINS):
        tall, wide = (grid.width, grid.height) if is_swapped else (grid.height, grid.width)
        band = rows[margin : margin + tall]
        if len(band) < tall or any(len(row) < margin + wide for row in band):
            continue
        beside = [row[:margin] + row[margin + wide :] for row in band]
        padding = set(chain(*rows[:margin], *rows[margin + tall :], *beside))
        if len(padding) > 2 or (grid.is_uniform and grid.rows[0][0] in padding):
            continue
        inner = tuple([row[margin : margin + wide] for row in band])
        yield (
            KeyLayout(0, 1, margin, is_swapped=is_swapped),
            tuple(zip(*inner, strict=True)) if is_swapped else inner,
        )


def _exact_copy(rows: tuple[Row, ...], level_height: int, typed: TypedGrids) -> GridCopy | None:
    """Return the copy if the rows have the input's own symbols. The code knows best which lines they are."""
    if same := [grid for grid in typed.grids if grid.rows == rows]:
        return GridCopy(same, _plain_layout(level_height), True)
    if (
        len(set(map(len, rows))) == 1
        and len(rows) * len(rows[0]) > 2
        and (found := typed.stretches_like(rows))
    ):
        return GridCopy(found[:1], _plain_layout(level_height), True)
    placed = [
        (grid, layout)
        for grid in typed.grids
        for layout, inner in _placings(rows, level_height, grid)
        if inner == grid.rows
    ]

    def doubt(grid: InputGrid, layout: KeyLayout) -> tuple[bool, int]:
        """A small grid may be a corner of another and its padding, so an even border and size count."""
        tall = grid.width if layout.is_swapped else grid.height
        return len(rows) != tall + 2 * layout.margin, -grid.height * grid.width

    if not placed:
        return None
    grid, layout = min(placed, key=lambda each: doubt(*each))
    return GridCopy([each for each in typed.grids if each.rows == grid.rows], layout, True)


def _translated_copy(rows: tuple[Row, ...], level_height: int, typed: TypedGrids) -> GridCopy | None:
    """Return the copy if each symbol has one value in the rows, and no other placing or grid is so too."""
    found: dict[tuple[object, ...], GridCopy] = {}
    for grid in typed.grids:
        symbols = list(chain(*grid.rows))
        for layout, inner in _placings(rows, level_height, grid):
            meanings = set(zip(symbols, chain(*inner), strict=True))
            is_telling = len({value for _, value in meanings}) > 1 and 2 * len(meanings) <= len(symbols)
            if is_telling and len(meanings) == len(set(symbols)):
                # A symmetric pattern fits either way round, and is then taken as it was given.
                found.setdefault((grid.rows, layout.margin, inner), GridCopy([grid], layout, False))
    return next(iter(found.values())) if len(found) == 1 else None
