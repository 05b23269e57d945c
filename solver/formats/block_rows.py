"""The rows of one maze, freed of a spreadsheet's row numbers, or of a drawing's indent."""

from dataclasses import replace

from solver.formats.grid import EMPTY, FLOORS, Row
from solver.formats.lines import Line
from solver.formats.reading import remark
from solver.reading import Reading


def rows_of(lines: list[Line], reading: Reading) -> list[Row]:
    if _has_blank_floors(lines):
        return _as_drawn(lines, reading)
    separators = {line.separator for line in lines} - {"", " "}
    # One long field among empty ones looks like a row until it is seen among the spreadsheet's others.
    rows = [
        replace(line.row, flaw=(0, line.row.cells))
        if not line.separator and any(separator in line.text for separator in separators)
        else line.row
        for line in lines
    ]
    labels = [line.label for line in lines]
    counts = ([str(first + at) for at in range(len(lines))] for first in (0, 1))
    lettered = any(row.cells.strip("01") for row in rows)
    if len(lines) > 1 and labels in counts and lettered and all(len(row.cells) > 1 for row in rows):
        remark(reading, "row_numbers")
        rows = [Row(row.line, row.cells[1:], _shifted(row.flaw)) for row in rows]
    if _has_empty_edge(rows):
        remark(reading, "empty_edge")
    return rows


def _shifted(flaw: tuple[int, str] | None) -> tuple[int, str] | None:
    return (flaw[0] - 1, flaw[1]) if flaw and flaw[0] else None


def _has_blank_floors(lines: list[Line]) -> bool:
    """Whether spaces are cells, and not what stands between cells."""
    if any(line.separator.strip(" ") for line in lines):
        return False
    text = "".join(line.text.strip() for line in lines)
    if " " not in text or any(floor in text for floor in FLOORS + "o01"):
        return False
    return any(not line.separator and len(line.row.cells) > 1 for line in lines)


def _as_drawn(lines: list[Line], reading: Reading) -> list[Row]:
    indent = min(len(line.text) - len(line.text.lstrip()) for line in lines)
    ends = sorted(len(line.text.rstrip()) for line in lines)
    # The longest line sets the width, unless it is the only one so long and so may be damaged.
    end = ends[-2] if len(ends) > 2 and len({len(line.text) for line in lines}) > 1 else ends[-1]
    rows = []
    for line in lines:
        text = line.text[:end] + line.text[end:].rstrip()
        # An editor trims the spaces of a way out to the right, which is at least two cells long.
        if len(text) < end - 1:
            remark(reading, "short_line", line=line.row.line)
            text = text.ljust(end)
        rows.append(Row(line.row.line, text[indent:]))
    return rows


def _has_empty_edge(rows: list[Row]) -> bool:
    """Empty cells are open cells, but a whole edge of them may have been meant as a margin."""
    columns = ("".join(row.cells[:1] for row in rows), "".join(row.cells[-1:] for row in rows))
    return any(edge and not edge.strip(EMPTY) for edge in (rows[0].cells, rows[-1].cells, *columns))
