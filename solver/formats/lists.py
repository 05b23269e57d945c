"""Lists of rows in source code and JSON. The text is cut into tokens, and never evaluated.

Languages differ in what they put around a list, hardly in the list: brackets, quotes and commas.
So names are passed over, and each pair of brackets is judged by the strings that it holds.
"""

import re
from collections import deque
from dataclasses import dataclass, field

from solver.errors import MazeError, show_letter
from solver.formats.grid import SYMBOLS, Row, TextGrid, has_trace_of_a_row, joined_fields, share
from solver.formats.reading import check_count
from solver.maze import MAX_SIDE

_CELL = f"[{SYMBOLS}]"
_BARE = r"[A-Z0-9]{2,}+"
_HINT = re.compile(rf"""["'][ G]*+{_CELL}|[\[({{]\s*+{_CELL}|[SLEOX]{{2}}(?:[,;/ ]|\\n) ?[SLEOX]""")
_TOKEN = re.compile(
    rf"""(?P<comment>(?<!:)//.*|(?<!\S)\#(?![\#\d]).*|/\*(?s:.*?)(?:\*/|\Z))
    |(?P<cells>[\[({{](?:\s*+(?:"{_CELL}"|'{_CELL}'|[01SLEOX](?!\w))\s*+,?){{2,}}+\s*+[\])}}])
    |(?P<bare>[\[({{]\s*+(?=[0-9]*+[SLEOX])(?:{_BARE}[,\s]*+){{2,}}+[\])}}]
        |(?<![^\n|])[ ]*+(?=[SLEOX]{{2}})(?:{_BARE}(?:[,;/ ]++|\\n))+{_BARE}[ ]*+(?![^\n|]))
    |(?<![\w\]}})])(?P<string>"[^"\n\[\]{{}}]*+"|'[^'"\n\[\]{{}}]*+'|`{_CELL}++`)(?P<key>[ ]*+:)?
    |(?P<open>[\[({{])|(?P<close>[\])}}])|(?P<comma>,)|(?P<statement>[;=])
    |(?P<quote>"|(?<!\w)'|'(?!\w))|(?P<word>-?\w++|\.\.\.|…)""",
    re.VERBOSE,
)
_NOT_CELLS = str.maketrans("", "", "[](){}\"', \t\n")
_DEEPEST = 64


@dataclass(slots=True)
class Listed:
    """A list that may be a maze, with what is wrong with it if it is."""

    grid: TextGrid
    fault: MazeError | None
    bracketed: bool


@dataclass(slots=True)
class _Group:
    """What has been seen since a bracket opened, or outside all brackets."""

    bracket: str
    start: int
    rows: list[Row] = field(default_factory=list)
    span: tuple[int, int] = (0, 0)  # Of the rows.
    nested: int = 0  # How many of the rows were lists of cells.
    marks: set[str] = field(default_factory=set)
    unquoted: list[Row] = field(default_factory=list)  # Items that are no strings, as rows.
    loose: bool = False  # It holds statements or named values, and so is not itself a list.
    filled: bool = False  # The item since the last comma has a string or a list in it.
    word: Row | None = None  # The first other thing in that item.
    strays: list[tuple[int, Row]] = field(default_factory=list)  # With the number of rows before each.


class Lists:
    """The lists in a text, and its comments, laid out on their own lines."""

    def __init__(self, text: str) -> None:
        self.found: list[Listed] = []
        self._text = text
        self._comments: list[str] = []
        self._comment_line = self._line = 1
        self._outside = _Group("", 0, loose=True)
        self._open: deque[_Group] = deque(maxlen=_DEEPEST)
        if _HINT.search(text):
            self._scan(text)
        self.comments = "".join(self._comments)
        self.found.sort(key=lambda listed: listed.grid.span)

    @property
    def _group(self) -> _Group:
        return self._open[-1] if self._open else self._outside

    def _scan(self, text: str) -> None:
        at = 0
        for token in _TOKEN.finditer(text):
            kind, piece, span, group = token.lastgroup, token[0], token.span(), self._group
            self._line += text.count("\n", at, span[0])
            at = span[0]
            if kind == "open":
                self._open.append(_Group(piece, at))
            elif kind == "close":
                self._close(span[1])
            elif kind == "comma":
                self._end_item(group)
            elif kind == "string":
                self._string(piece[1:-1], span)
            elif kind == "cells":
                self._add_cells(Row(self._line, piece.translate(_NOT_CELLS)), span, piece[0])
            elif kind == "bare":
                self._bare(piece, span)
            elif kind == "comment":
                self._comments += ["\n" * (self._line - self._comment_line), " ", piece.lstrip("/#*")]
                self._comment_line = self._line + piece.count("\n")
            elif kind in ("key", "statement"):
                group.loose = True
                if kind == "key":
                    self._end_run(group)
            elif kind == "quote" or (
                len(piece) > 1 and not piece.strip("SLEOX" if group.loose else "SLEOX.")
            ):
                self._stray(group, Row(self._line, piece))
            elif group.word is None:
                group.word = Row(self._line, piece)
        while self._open:
            self._end_run(self._open.pop(), unclosed=True)
        self._end_run(self._outside)

    def _string(self, text: str, span: tuple[int, int]) -> None:
        if len(text) < 2 and not self._open:
            return  # A field of a CSV file, or a letter that code compares with.
        rows = text.replace("\\r", "").removesuffix("\\n").removeprefix("\\n").split("\\n", MAX_SIDE)
        self._add([Row(self._line, row) for row in rows], span)

    def _bare(self, piece: str, span: tuple[int, int]) -> None:
        """Rows with no quotes, as Ruby's %w[] has them and Java prints them."""
        rows, line, at = [], self._line, 0
        for word in re.finditer(_BARE, piece):
            line, at = line + piece.count("\n", at, word.start()), word.start()
            rows.append(Row(line, word[0]))
            if len(rows) > MAX_SIDE:
                break
        if piece[0] in "[({" or self._is_one_line_maze(piece, span, rows):
            self._keep(rows, span, None, bracketed=True)
        self._group.filled = True

    def _is_one_line_maze(self, piece: str, span: tuple[int, int], rows: list[Row]) -> bool:
        """Whether SOL,XXE is a maze by itself, and not a damaged row of the one around it."""
        if "S" not in piece or "E" not in piece or len(rows[0].cells) < 3:
            return False
        reach = min(len(piece), MAX_SIDE) + 8
        around = self._text[max(0, span[0] - reach) : span[0]].split()[-1:]
        around += self._text[span[1] : span[1] + reach].split()[:1]
        if any(len(word) > len(rows[0].cells) and not word.strip("SLEOX") for word in around):
            return False
        return "," in piece or len({len(row.cells) for row in rows}) == 1

    def _stray(self, group: _Group, stray: Row) -> None:
        if group.loose and not group.rows:
            group.strays.clear()
        if len(group.strays) < 4:
            group.strays.append((len(group.rows), stray))

    def _add_cells(self, row: Row, span: tuple[int, int], bracket: str) -> None:
        self._add([row], span, nested=True)
        if bracket == "(" and self._group.loose:
            self._end_run(self._group)  # bfs("S", "L") is no row of the next call.

    def _add(self, rows: list[Row], span: tuple[int, int], nested: bool = False) -> None:
        group = self._group
        if group.loose and group.rows:
            distance = rows[0].line - group.rows[-1].line
            # Rows among statements part at a wide gap, or at a narrow one below a whole maze.
            apart = distance > 3 or (distance > 1 and group.marks >= {"S", "E"})
            if apart or nested != bool(group.nested):
                self._end_run(group)
        group.span = (group.span[0] if group.rows else span[0], span[1])
        group.rows += rows
        group.nested += nested
        group.marks.update(mark for row in rows for mark in "SE" if mark in row.cells)
        group.filled = True
        if len(group.rows) > MAX_SIDE:
            self._end_run(group)

    def _end_item(self, group: _Group) -> None:
        if group.word and not group.filled and not group.loose and len(group.unquoted) <= MAX_SIDE:
            group.unquoted.append(group.word)
            self._stray(group, group.word)
        group.word, group.filled = None, False

    def _close(self, end: int) -> None:
        if not self._open:
            self._end_run(self._outside)
            return
        group = self._open.pop()
        rows, span = group.rows, (group.start, end)
        if group.bracket == "(" and rows and group.word and group.word.cells.lstrip("-").isdigit():
            # check("SOL", "XXE", 3)
            group.word = None
            self._end_run(group)
            self._group.filled = True
            return
        self._end_item(group)
        items = [row.cells for row in rows + group.unquoted]
        short = sum(len(item) <= 1 for item in items)
        is_inner = not self._group.loose and self._group.bracket != "("
        if not group.loose and not group.nested and short and 2 * short + is_inner > len(items):
            if group.bracket == "(" and len(items) == 1 and not rows:
                return
            if len(items) == 1 and not rows and not self._is_alone_in_item():
                return  # An index, as in maps[0].
            for before, stray in reversed(group.strays if rows else []):
                rows.insert(before, stray)
            cells = [row.cells for row in rows or group.unquoted]
            self._add_cells(joined_fields((rows or group.unquoted)[0].line, cells), span, group.bracket)
        elif group.bracket == "(" and len(rows) == 1 and len(items) == 1 and not group.nested:
            self._add(rows, span)  # list("SOL"), or rows.push_back("SOL")
        else:
            parent = self._group
            if rows and parent.rows and not parent.loose and parent.bracket != "(":
                self._stray(parent, Row(rows[0].line, group.bracket))
            elif rows:
                self._end_run(parent)
            self._end_run(group, span=span)
            self._group.filled = True

    def _is_alone_in_item(self) -> bool:
        return bool(self._open) and self._group.word is None and not self._group.loose

    def _end_run(self, group: _Group, span: tuple[int, int] | None = None, unclosed: bool = False) -> None:
        rows, strays, nested = group.rows, group.strays, group.nested
        group.rows, group.strays, group.nested, group.marks = [], [], 0, set()
        if not rows:
            return
        is_list = not group.loose
        if nested == len(rows) == 1 and not (is_list and group.bracket != "(" and not strays):
            # One list of single letters is a column, and its neighbours are other arguments.
            column = [Row(rows[0].line, cell) for cell in rows[0].cells[: MAX_SIDE + 1]]
            if not column[0].cells.isdigit() and not rows[0].flaw and not unclosed:
                self._keep(column, group.span, None, bracketed=True)
            return
        if not is_list:
            _trim(rows)
            lines = range(rows[0].line - 1, rows[-1].line + 2)
            # The quotes of a long string, or of a string that holds the list, are no damage.
            strays = [(n, stray) for n, stray in strays if stray.line in lines and len(stray.cells) > 1]
        fault = None
        if quote := next((stray for stray in strays if stray[1].cells in "\"'"), None):
            damaged = strays[0] if strays[0][1].line == quote[1].line else quote
            fault = MazeError("open_quote", damaged[0], line=quote[1].line)
        elif strays:
            before, stray = strays[0]
            fault = MazeError("stray_text", before, line=stray.line, text=show_letter(stray.cells[0]))
        elif unclosed and is_list:
            fault = MazeError("open_list", len(rows) - 1, line=rows[-1].line)
        self._keep(rows, span if span and is_list else group.span, fault, is_list)

    def _keep(self, rows: list[Row], span: tuple[int, int], fault: MazeError | None, bracketed: bool) -> None:
        grid = TextGrid(rows, span=span)
        clean = sum(_is_row(row.cells) for row in rows)
        if 2 * clean < len(rows) and share(grid.cells()) < (0.4 if clean and bracketed else 0.6):
            return
        if len(rows) > MAX_SIDE:
            raise MazeError("too_many_rows", MAX_SIDE, line=rows[-1].line, limit=MAX_SIDE)
        self.found.append(Listed(grid, fault, bracketed))
        check_count(len(self.found))


def _is_row(cells: str) -> bool:
    return bool(cells.strip()) and not cells.strip(SYMBOLS + " ")


def _trim(rows: list[Row]) -> None:
    """Among statements, a string next to the rows may be a name or a message."""
    widths = {len(row.cells) for row in rows if _is_row(row.cells)}
    kept = [at for at, row in enumerate(rows) if _may_be_row(row.cells, widths)]
    if kept:
        rows[:] = rows[kept[0] : kept[-1] + 1]


def _may_be_row(cells: str, widths: set[int]) -> bool:
    if len(cells) in widths and (cells.isupper() or has_trace_of_a_row(cells)):
        return True
    return _is_row(cells) or share(cells) >= 0.5
