"""Mazes written a row to a line: which lines are rows, and where one maze ends and the next begins.

A line at a maze's edge that may be a damaged row is taken as one, so that it is reported and not lost.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from solver.formats.ambiguities import (
    ANSWER,
    SIZE,
    UNREMARKABLE,
    may_be_row,
    rule_out_lookalikes,
    usual_width,
)
from solver.formats.answers import LABELLED
from solver.formats.block_rows import rows_of
from solver.formats.grid import Row, TextGrid
from solver.formats.lines import Line, lines_of
from solver.formats.reading import FormatError, check_count, excerpt, remark
from solver.maze import MAX_SIDE
from solver.reading import Reading

# Of the text between two mazes, only the lines near either can matter.
_NEAR = 4


@dataclass
class _Block:
    """Rows on lines that follow one another, and the other lines before and after them."""

    before: list[Line]
    lines: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)

    def marks(self) -> set[str]:
        """Which of a start and an exit it has."""
        cells = "".join([line.row.cells for line in self.lines]).upper().replace("G", "E")
        return {mark for mark in "SE" if mark in cells}

    def is_whole(self) -> bool:
        return len(self.marks()) == 2


class Blocks:
    """The mazes in a text's lines. `beside_others` asks for those alone that are surely mazes."""

    def __init__(self, text: str, reading: Reading, beside_others: bool) -> None:
        self._reading = reading
        self._far = 0
        lines = self._near_rows(text)
        rule_out_lookalikes(lines)
        live = beside_others or any(_is_live(line) for line in lines)
        lines = self._without_comments(lines) if live else lines
        blocks = _blocks(lines)
        if beside_others:
            blocks = [block for block in blocks if len(block.lines) > 1 and block.is_whole()]
        self._used: set[int] = set()
        self.grids = [self._grid(block) for block in self._mazes(blocks)]
        if self.grids and not live:
            remark(reading, "read_comment")
        self._skipped = [line for line in lines if line.row.line not in self._used and _is_remarkable(line)]

    @property
    def skipped(self) -> int:
        """How many lines of other text there are."""
        return len(self._skipped) + self._far

    def note_skipped(self, but: set[int]) -> None:
        """Note the other text, but for the lines that have a note of their own."""
        if lines := [line for line in self._skipped if line.row.line not in but]:
            first, count = lines[0], len(lines) + self._far
            place = {"line": first.row.line, "text": excerpt(first.text.strip(",;\t"))}
            if count > 1:
                remark(self._reading, "skipped_lines", count=count, **place)
            else:
                remark(self._reading, "skipped_line", **place)

    def _near_rows(self, text: str) -> list[Line]:
        lines: list[Line] = []
        others = rows = empty = alike = runs = 0
        noted = False
        for line in lines_of(text):
            lines.append(line)
            others = 0 if line.is_row else others + 1
            empty = empty + 1 if line.is_row and line.is_empty else 0
            rows = (1 if line.after_blank else rows + 1) if line.is_row else 0
            # Rows of one width with no start among them are one maze, whatever blank lines they have.
            cells = line.row.cells
            goes_on = rows and not empty and len(lines) > 1 and len(cells) == len(lines[-2].row.cells)
            alike = alike + 1 if goes_on and "S" not in cells and "s" not in cells else 0
            runs += rows == 1
            check_count(runs)
            if empty > MAX_SIDE:
                # Enough to be refused if they are rows, and they may be a spreadsheet's unused ones.
                lines.pop()
            elif rows - empty > MAX_SIDE + _NEAR or alike > 2 * MAX_SIDE:
                raise FormatError("too_many_lines", line=line.row.line - _NEAR, limit=MAX_SIDE)
            elif others > 2 * _NEAR:
                remarkable = _is_remarkable(lines[-_NEAR - 1])
                if noted or not remarkable:
                    self._far += remarkable
                    del lines[-_NEAR - 1]
                noted = noted or remarkable
        return lines

    def _without_comments(self, lines: list[Line]) -> list[Line]:
        kept: list[Line] = []
        in_comment = blank = False
        for line in lines:
            skipped = line.commented and line.is_row and not line.is_empty
            if skipped and not in_comment:
                remark(self._reading, "skipped_comment", line=line.row.line)
            blank = line.after_blank or (blank and in_comment)
            # A remark between two rows does not part them.
            if not skipped and not (line.commented and kept and kept[-1].is_row and not _answer_in(line)):
                kept.append(replace(line, after_blank=True) if blank and not line.after_blank else line)
            in_comment = skipped
        return kept

    def _mazes(self, blocks: list[_Block]) -> list[_Block]:
        """Blocks are mazes of their own only where each is whole. Otherwise they are parts of one."""
        if all(block.is_whole() for block in blocks) or _are_separate_drafts(blocks):
            return blocks
        mazes = [blocks[0]]
        marks = blocks[0].marks()
        for block in blocks[1:]:
            maze = mazes[-1]
            if marks == {"S", "E"} and "S" in block.marks():
                mazes.append(block)
                marks = set()
            elif block.before:
                stray = block.before[0]
                raise FormatError("broken_maze", line=stray.row.line, text=excerpt(stray.text))
            else:
                maze.lines += block.lines
                maze.after = block.after
                if len(maze.lines) > 2 * MAX_SIDE:
                    raise FormatError("too_many_lines", line=maze.lines[MAX_SIDE].row.line, limit=MAX_SIDE)
            marks |= block.marks()
        for maze in mazes:
            gap = next((line for line in maze.lines[1:] if line.after_blank), None)
            if gap and (len(mazes) > 1 or not maze.is_whole()):
                remark(self._reading, "joined", line=gap.row.line)
        return mazes

    def _grid(self, block: _Block) -> TextGrid:
        rows = rows_of(block.lines, self._reading)
        self._used.update(line.row.line for line in block.lines)
        if block.before and not block.lines[0].after_blank:
            self._check_size(block.before[-1], rows)
        for place, line in enumerate(block.after[:_NEAR]):
            # A bare number that leads straight into the next maze is its size or its number.
            last = place == len(block.after) - 1 and line.is_heading
            bare = ANSWER.fullmatch(line.text) if place == 0 and not last else None
            if answer := bare or _answer_in(line):
                self._used.add(line.row.line)
                return TextGrid(rows, int(answer[1]))
        return TextGrid(rows)

    def _check_size(self, line: Line, rows: list[Row]) -> None:
        size = SIZE.fullmatch(line.text[:40])
        height, width = len(rows), len(rows[0].cells)
        if size and size[2] and sorted(map(int, size.groups())) != sorted((height, width)):
            text = excerpt(line.text)
            remark(self._reading, "other_size", line=line.row.line, text=text, height=height, width=width)


def _answer_in(line: Line) -> re.Match[str] | None:
    return LABELLED.search(line.text[:200].replace(",", " "))


def _is_live(line: Line) -> bool:
    return line.is_row and not line.commented and not line.is_empty


def _is_remarkable(line: Line) -> bool:
    return not UNREMARKABLE.match(line.text[:200]) and not (len(line.text) < 40 and _answer_in(line))


def _blocks(lines: list[Line]) -> list[_Block]:
    blocks: list[_Block] = []
    between: list[Line] = []
    broken = True
    for line in lines:
        if line.is_row:
            if broken or line.after_blank:
                blocks.append(_Block(between))
                between = blocks[-1].after
            blocks[-1].lines.append(line)
        elif line.text.strip():
            between.append(line)
        broken = not line.is_row
    blocks = [block for block in blocks if not all(line.is_empty for line in block.lines) or len(blocks) > 1]
    for block in blocks:
        _take_damaged_edges(block)
    return blocks


def _take_damaged_edges(block: _Block) -> None:
    first = block.lines[0]
    size = SIZE.fullmatch(first.text[:40])
    if size and len(block.lines) > 2 and int(size[1]) == len(block.lines) - 1 and size[1] != "1":
        block.before.append(block.lines.pop(0))
    if block.before and may_be_row(block.before[-1], block.lines, touching=not block.lines[0].after_blank):
        block.lines.insert(0, block.before.pop())
    elif block.before and not block.lines[0].after_blank:
        block.before[-1].is_heading = True
    if block.after and may_be_row(block.after[0], block.lines, touching=not block.after[0].after_blank):
        block.lines.append(block.after.pop(0))


def _are_separate_drafts(blocks: list[_Block]) -> bool:
    """Without marks to tell by, blocks are apart where a title or a change of width parts them."""
    if any(len(block.lines) < 2 or len(block.marks()) == 1 for block in blocks):
        return False
    return all(
        usual_width(above.lines) != usual_width(below.lines)
        or (below.before and (below.before[0].after_blank or SIZE.fullmatch(below.before[-1].text[:40])))
        for above, below in pairwise(blocks)
    )
