"""Grids whose cells are two or three characters wide, so that they look square in a terminal."""

from dataclasses import replace
from itertools import pairwise

from solver.formats.choices import Choices
from solver.formats.errors import BlanksQuestion
from solver.formats.grid import GridRow, TextGrid
from solver.formats.symbols import FLOORS, RARER_FLOORS
from solver.ordinary import FEWEST_WIDE_EDGES
from solver.reading import Reading

_BLOCKS = frozenset("█▓")  # Half as wide as they are tall, and so hardly ever drawn in pairs by chance.
_PADDING = "".join(FLOORS | RARER_FLOORS) + " "


def with_narrow_cells(grid: TextGrid, choices: Choices, reading: Reading) -> TextGrid:
    """Return the grid with one character to a cell. Where it may have that already, the person is asked."""
    each_character_is_a_cell = choices.blanks.get("wide")
    is_lettered = any(symbol in "Oo" or symbol.isdigit() or len(symbol) != 1 for symbol in grid.counts)
    if each_character_is_a_cell or is_lettered or grid.legend or grid.first_column is not None:
        return grid
    for count in (3, 2):
        rows = _narrow_rows(grid, count)
        if rows is None:
            continue
        edges = _count_wall_edges(rows)
        is_sure = edges > 1 and not _BLOCKS.isdisjoint(grid.counts)
        if each_character_is_a_cell is None and not is_sure:
            if edges < FEWEST_WIDE_EDGES:
                continue
            raise BlanksQuestion("blank_wide", place="wide", count=count)
        reading.add_note("wide_cells", count=count)
        return replace(grid, rows=rows)
    return grid


def _narrow_rows(grid: TextGrid, count: int) -> list[GridRow] | None:
    """Return the rows, if each group of so many characters is one symbol repeated, or a mark amid floor."""
    rows = []
    for line, cells in grid.rows:
        text = "".join(cells)
        if len(text) % count:
            return None
        narrow = []
        for at in range(0, len(text), count):
            group = text[at : at + count]
            mark = group.strip(_PADDING)
            if len(set(group)) > 1 and mark and grid.counts[mark] != 1:
                return None
            narrow.append(mark[:1] or group.strip()[:1] or " ")
        rows.append(GridRow(line, "".join(narrow)))
    return rows


def _count_wall_edges(rows: list[GridRow]) -> int:
    """Count the places along the rows where a wall begins or ends."""
    walled = ([cell not in _PADDING + "SLEsle" for cell in row.cells] for row in rows)
    return sum(left != right for row in walled for left, right in pairwise(row))
