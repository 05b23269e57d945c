"""Mazes written a row to a line: which lines are rows, and where one maze ends and the next begins.

A line at a maze's edge that may be a damaged row is taken as one, so that it is reported and not lost.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from solver.formats.answers import LABELLED
from solver.formats.grid import CAPITALS, EMPTY, FLOORS, SYMBOLS, WALLS, Grid, Row, share
from solver.formats.lines import Line, lines_of
from solver.formats.messages import FormatError, excerpt, remark
from solver.formats.reading import Reading
from solver.formats.sheets import rows_of
from solver.maze import MAX_SIDE

_SIZE = re.compile(r"\s*([1-9]\d{0,3})(?:\s*[\s,;x×]\s*([1-9]\d{0,3}))?[\s,;]*")
_ANSWER = re.compile(r"\s*(?:[-=]>|→)?\s*(-1|[1-9]\d{0,7})[\s,;]*")
_UNREMARKABLE = re.compile(r"\s*(?:(?:```|~~~)\S*|sep=.|\W*+)\s*$")
_RULER = re.compile(r"\0?(?:0?123|012|ABC)")
# Of the text between two mazes, only the lines near either can matter.
_NEAR = 4


@dataclass
class _Block:
    """Rows on lines that follow one another, and the other lines before and after them."""

    before: list[Line]
    lines: list[Line] = field(default_factory=list)
    after: list[Line] = field(default_factory=list)

    def has(self, mark: str) -> bool:
        return any(mark in line.row.cells or mark.lower() in line.row.cells for line in self.lines)

    def is_whole(self) -> bool:
        return self.has("S") and (self.has("E") or self.has("G"))

    def width(self) -> int:
        return Counter(len(line.row.cells) for line in self.lines).most_common(1)[0][0]


class Blocks:
    """The mazes in a text's lines. `beside_others` asks for those alone that are surely mazes."""

    def __init__(self, text: str, reading: Reading, beside_others: bool) -> None:
        self._reading = reading
        self._far = 0
        lines = self._near_rows(text)
        _demote_strangers(lines)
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

    def note_skipped(self) -> None:
        if self._skipped:
            first, count = self._skipped[0], len(self._skipped) + self._far
            place = {"line": first.row.line, "text": excerpt(first.text.strip(",;\t"))}
            if count > 1:
                remark(self._reading, "skipped_lines", count=count, **place)
            else:
                remark(self._reading, "skipped_line", **place)

    def _near_rows(self, text: str) -> list[Line]:
        lines: list[Line] = []
        others = rows = empty = 0
        noted = False
        for line in lines_of(text):
            lines.append(line)
            others = 0 if line.is_row else others + 1
            empty = empty + 1 if line.is_row and line.is_empty else 0
            rows = (1 if line.after_blank else rows + 1) if line.is_row else 0
            if empty > MAX_SIDE:
                # Enough to be refused if they are rows, and they may be a sheet's unused ones.
                lines.pop()
            elif rows - empty > MAX_SIDE + _NEAR:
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
        whole = blocks[0].is_whole()
        for block in blocks[1:]:
            maze = mazes[-1]
            if whole and (block.has("S") or (block.before and block.is_whole())):
                mazes.append(block)
            elif block.before:
                stray = block.before[0]
                raise FormatError("broken_maze", line=stray.row.line, text=excerpt(stray.text))
            else:
                maze.lines += block.lines
                maze.after = block.after
                if len(maze.lines) > 2 * MAX_SIDE:
                    raise FormatError("too_many_lines", line=maze.lines[MAX_SIDE].row.line, limit=MAX_SIDE)
            whole = mazes[-1].is_whole()
        for maze in mazes:
            gap = next((line for line in maze.lines[1:] if line.after_blank), None)
            if gap and (len(mazes) > 1 or not maze.is_whole()):
                remark(self._reading, "joined", line=gap.row.line)
        return mazes

    def _grid(self, block: _Block) -> Grid:
        rows = rows_of(block.lines, self._reading)
        self._used.update(line.row.line for line in block.lines)
        if block.before and not block.lines[0].after_blank:
            self._check_size(block.before[-1], rows)
        for place, line in enumerate(block.after[:_NEAR]):
            # A bare number that leads straight into the next maze is its size or its number.
            last = place == len(block.after) - 1 and line.is_heading
            bare = _ANSWER.fullmatch(line.text) if place == 0 and not last else None
            if answer := bare or _answer_in(line):
                self._used.add(line.row.line)
                return Grid(rows, int(answer[1]))
        return Grid(rows)

    def _check_size(self, line: Line, rows: list[Row]) -> None:
        size = _SIZE.fullmatch(line.text[:40])
        height, width = len(rows), len(rows[0].cells)
        if size and size[2] and sorted(map(int, size.groups())) != sorted((height, width)):
            text = excerpt(line.text)
            remark(self._reading, "other_size", line=line.row.line, text=text, height=height, width=width)


def _answer_in(line: Line) -> re.Match[str] | None:
    return LABELLED.search(line.text[:200].replace(",", " "))


def _is_live(line: Line) -> bool:
    return line.is_row and not line.commented and not line.is_empty


def _is_remarkable(line: Line) -> bool:
    return not _UNREMARKABLE.match(line.text[:200]) and not (len(line.text) < 40 and _answer_in(line))


def _kind(cells: str) -> str:
    if "1" in cells and cells.isdigit():
        return "number"
    if any(sign in cells for sign in WALLS[1:] + FLOORS[1:]):
        return "signs"
    return "capitals" if cells.upper() == cells else "small letters"


def _demote_strangers(lines: list[Line]) -> None:
    """An answer of 11, a lone "else" or "..." is made of a maze's symbols, yet is no row of this one."""
    rows = [line.row.cells for line in lines if line.is_row and not line.is_empty]
    if not rows:
        return
    kinds: Counter[str] = Counter()
    for cells in rows:
        kinds[_kind(cells)] += len(cells)
    usual = kinds.most_common(1)[0][0]
    width = Counter(len(cells) for cells in rows if _kind(cells) == usual).most_common(1)[0][0]
    has_letter_o = any("O" in cells for cells in rows)
    separators = {line.separator for line in lines if line.is_row and not line.is_empty}
    for at, line in enumerate(lines):
        if not line.is_row:
            continue
        if line.is_empty:
            line.is_row = line.separator in separators and not line.is_heading
            continue
        cells, kind = line.row.cells, _kind(line.row.cells)
        above = lines[at - 1 : at] if at and not line.after_blank else []
        below = [other for other in lines[at + 1 : at + 2] if not other.after_blank]
        touching = [_kind(other.row.cells) for other in above + below if other.is_row]
        if line.separator and _RULER.match(cells) and len(cells) > 2 and not (above and above[0].is_row):
            line.is_row = False
        elif (len(cells) != width or (cells == "..." and has_letter_o)) and kind not in (usual, "capitals"):
            line.is_row = bool(touching) and (kind != "number" or kind in touching)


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
    size = _SIZE.fullmatch(first.text[:40])
    if size and len(block.lines) > 2 and int(size[1]) == len(block.lines) - 1 and size[1] != "1":
        block.before.append(block.lines.pop(0))
    if block.before and _may_be_row(block.before[-1], block, touching=not block.lines[0].after_blank):
        block.lines.insert(0, block.before.pop())
    elif block.before and not block.lines[0].after_blank:
        block.before[-1].is_heading = True
    if block.after and _may_be_row(block.after[0], block, touching=not block.after[0].after_blank):
        block.lines.append(block.after.pop(0))


def _may_be_row(line: Line, block: _Block, touching: bool) -> bool:
    model, width = block.lines[0], block.width()
    cells, text = line.row.cells, line.text.strip()
    written = cells.replace(EMPTY, "").replace(" ", "")
    if line.is_empty or (_UNREMARKABLE.match(text[:200]) and share(written) < 0.5) or _RULER.match(cells):
        return False
    if _SIZE.fullmatch(text[:40]) or _ANSWER.fullmatch(text[:40]):
        return touching and len(cells) == width > 2 and _kind(model.row.cells) == "number"
    is_alike = abs(len(cells) - width) <= 1 and line.separator == model.separator
    if is_alike and share(written) >= 0.5 and (len(written) > 1 or not line.row.flaw):
        return True
    if not touching:
        return False
    small = any(other.row.cells != other.row.cells.upper() for other in block.lines)
    symbols = SYMBOLS if small else CAPITALS
    if line.separator:
        written = text.translate(dict.fromkeys(map(ord, line.separator + ' "')))
    if len(written) > 1 and share(written, symbols) >= 0.5 + 0.25 * small:
        return True
    words = re.findall(r"[^\s,;:]+", text[: 4 * MAX_SIDE])
    if any(len(word) == width > 2 and not word.strip(CAPITALS) for word in words):
        return True
    wordless = not any(letter.isalpha() and not letter.isupper() for letter in written[: MAX_SIDE + 1])
    return len(cells) == width and line.separator == model.separator and not line.row.flaw and wordless


def _are_separate_drafts(blocks: list[_Block]) -> bool:
    """Without marks to tell by, blocks are apart where a title or a change of width parts them."""
    if any(len(block.lines) < 2 or (block.has("S") != block.has("E")) for block in blocks):
        return False
    return all(
        above.width() != below.width()
        or (below.before and (below.before[0].after_blank or _SIZE.fullmatch(below.before[-1].text[:40])))
        for above, below in pairwise(blocks)
    )
