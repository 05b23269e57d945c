"""Wall drawings, in which lines of posts (+--+ or o---o) take turns with lines of rooms."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from solver.formats.grid import Row, TextGrid, numbered_lines, share
from solver.formats.reading import FormatError, remark
from solver.maze import MAX_SIDE, check_size
from solver.reading import Reading

_WALL_BETWEEN_POSTS = re.compile(r"\+-++\+|o-++o")
_POSTS = "+o"
# Dots and stars are a route that someone has drawn in.
_CONTENTS = {"": "O", ".": "O", "*": "O", "S": "S", "L": "L", "E": "E", "G": "G"}


def drawings_in(text: str, reading: Reading) -> Iterator[TextGrid]:
    if not _WALL_BETWEEN_POSTS.search(text):
        return
    for lines, span in _blocks(text):
        if len(lines) > 1 and any(_is_posts(line.cells) for line in lines) and not _is_table(lines):
            yield TextGrid(_with_one_exit(_cells(lines, reading), reading), span=span)


def _is_posts(line: str) -> bool:
    return line.lstrip()[0] in _POSTS and bool(_WALL_BETWEEN_POSTS.search(line))


def _are_end_and_beginning(above: Row, below: Row, has_text_between: bool) -> bool:
    """Two lines of posts part two drawings, unless what is between them may be a damaged line of rooms."""
    doors = 0 if has_text_between and below.line == above.line + 2 else 2
    if above.line + 1 == below.line and len(above.cells) == len(below.cells):
        doors = 0
    return all(_is_posts(row.cells) and len(row.cells.split()) <= doors + 1 for row in (above, below))


def _blocks(text: str) -> Iterator[tuple[list[Row], tuple[int, int]]]:
    """Runs of drawn lines. Another line ends a run, unless the drawing goes on after it."""
    lines: list[Row] = []
    others: list[Row] = []
    start = end = 0
    for number, match in numbered_lines(text):
        line = match[0].rstrip()
        first = line.lstrip()[0]
        drawn = first == "|" or ("|" in line and share(line, "| ") > 0.6)
        drawn = drawn or (first in _POSTS and len(line) > 2 and share(line, first + "- ") > 0.6)
        if not drawn:
            others = [*others[:1], Row(number, line)]
            continue
        if lines and (len(others) > 1 or _are_end_and_beginning(lines[-1], Row(number, line), bool(others))):
            yield lines, (start, end)
            lines = []
        if not lines:
            start, others = match.start(), []
        lines += [*others, Row(number, line)]
        others, end = [], match.end()
        if len(lines) > MAX_SIDE:
            if any(_is_posts(line.cells) for line in lines) and not _is_table(lines):
                raise FormatError("too_many_lines", line=number, limit=MAX_SIDE)
            lines = []
    yield lines, (start, end)


def _is_table(lines: list[Row]) -> bool:
    """A table has the same rules, but no gap in them, and something written in its cells."""
    ruled = all(" " not in line.cells.strip() for line in lines if line.cells.lstrip()[0] in _POSTS)
    bars = {line.cells.count("|") for line in lines if line.cells.lstrip()[0] not in _POSTS}
    written = any(line.cells.strip("+o-=|.* SLEG") for line in lines)
    return not bars or (ruled and written)


def _cells(lines: list[Row], reading: Reading) -> list[Row]:
    top = lines[0].cells
    post = top.lstrip()[0]
    if post not in _POSTS:
        raise FormatError("open_drawing", line=lines[0].line)
    check_size(len(lines), 2 * top.count(post) - 1)
    posts = [at for at, letter in enumerate(top) if letter == post]
    rows = []
    for number, line in enumerate(lines):
        text = line.cells
        of_posts = number % 2 == 0
        if text[: posts[0]].strip():
            raise _misfit(line, len(text) - len(text.lstrip()))
        if len(text) > posts[-1] + 1 or (of_posts and len(text) <= posts[-1]):
            raise _misfit(line, min(len(text), posts[-1] + 1))
        if len(posts) > 1 and len(text) <= posts[-2]:
            remark(reading, "short_line", line=line.line)
        cells = []
        for left, right in pairwise([*posts, posts[-1] + 1]):
            edge, inside = text[left : left + 1].strip(), text[left + 1 : right].strip()
            on_edge = "X" if edge in ((post, "-", "|") if of_posts else ("|",)) else None
            if on_edge is None and not (of_posts and left in (posts[0], posts[-1])):
                on_edge = _CONTENTS.get(edge.upper())
            walled = of_posts and inside == "-" * (right - left - 1)
            between = "X" if walled else _CONTENTS.get(inside.upper().strip(".* "))
            if on_edge is None or between is None:
                raise _misfit(line, left if on_edge is None else left + 1)
            cells.append(on_edge + between)
        rows.append(Row(line.line, "".join(cells)[:-1]))
    if len(lines) % 2 == 0:
        raise FormatError("open_drawing", line=lines[-1].line)
    return rows


def _misfit(line: Row, at: int) -> FormatError:
    return FormatError("broken_drawing", line=line.line, place=at + 1)


def _with_one_exit(rows: list[Row], reading: Reading) -> list[Row]:
    """Micromouse mazes mark a whole area with G. The goal that is reached first becomes the exit."""
    cells, width = "".join(row.cells for row in rows), len(rows[0].cells)
    goals = cells.count("G")
    if not goals:
        return rows
    if goals > 1:
        remark(reading, "several_goals", count=goals)
    else:
        remark(reading, "replaced", old="'G'", new="E")
    goal = _nearest_goal(cells, width)
    cells = (cells[:goal] + "E" + cells[goal + 1 :]).replace("G", "O")
    return [Row(row.line, cells[at * width : (at + 1) * width]) for at, row in enumerate(rows)]


def _nearest_goal(cells: str, width: int) -> int:
    origin = cells.find("L" if "L" in cells else "S")
    queue = deque([origin] if origin >= 0 else [])
    seen = bytearray(len(cells))
    while queue:
        at = queue.popleft()
        if cells[at] == "G":
            return at
        column = at % width
        for step in (at - width, at + width, at - (column > 0), at + (column < width - 1)):
            if 0 <= step < len(cells) and cells[step] != "X" and not seen[step]:
                seen[step] = 1
                queue.append(step)
    return cells.index("G")
