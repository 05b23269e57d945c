"""The reader of ordinary pastes, which the page runs itself: rows of # and ., and lists with a name.

It takes only texts that are beyond doubt, and reads them as `solver.formats` does. All others, and all that
have something wrong with them, are left to that.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.maze import MAX_SIDE, Maze
from solver.stand_ins import sorted_by, translated, translation_table

# The usual pairs of a wall and a floor. Which digit is the wall has to be guessed.
_PAIRS = ("XO", "#.", "10")
_MARKS = "SLE"
# All that a declaration is made of, as in `vector<string> maps` or `let maps: [String]`.
_IN_DECLARATION = "abcdefghijklmnopqrstuvwxyz0123456789_ []<>:"
# How a list opens and closes, and what stands between two rows and between two cells.
_LIST_FORMS = (('[["', '"]]', '"],["', '","'), ("[[", "]]", "],[", ","), ('["', '"]', '","', ""))
# A smaller grid, unless it has a start and an exit, may be something else than a maze.
_SMALLEST_SIDE = 3
# Walls that line up suggest cells of several characters, unless they have so few edges that it may be chance.
FEWEST_WIDE_EDGES = 6


class OrdinaryMaze(NamedTuple):
    """A maze, with the legend by which it was read: each symbol, its count and its letter."""

    maze: Maze
    legend: list[tuple[str, int, str]]  # The commonest symbol first.
    is_guess: bool  # Which symbol is the wall was guessed.


def read_ordinary(text: str, chosen: Mapping[str, str]) -> OrdinaryMaze | None:
    """Return the maze in an ordinary text, or None for any other.

    `chosen` has the letters that the person gave to symbols. Only a choice of wall and floor is followed.

    >>> read_ordinary('maps = ["S..", "##.", "E.."]', {}).maze.rows()
    ['SOO', 'XXO', 'EOO']
    """
    text = text.replace("\r\n", "\n").strip("\n")
    is_list = "[" in text or "{" in text
    rows = _listed_rows(text) if is_list else _plain_rows(text)
    cells = "".join(rows)
    present = set(cells)
    pair = next((pair for pair in _PAIRS if present <= set(pair + _MARKS)), "")
    if not (pair and _is_plain_grid(rows) and _is_beyond_doubt(rows, pair, not is_list and " " in text)):
        return None
    wall, floor = pair[0], pair[1]
    is_guess = pair == "10" and not chosen
    if (is_guess and likely_wall(rows) == 0) or chosen.get(floor) == "X":
        wall, floor = floor, wall
    if chosen and chosen != {wall: "X", floor: "O"}:
        return None
    letters = dict(zip(wall + floor + _MARKS, "XO" + _MARKS, strict=True))
    symbols = sorted_by(lambda symbol: (-cells.count(symbol), cells.find(symbol)), present)
    table = translation_table((wall + floor).encode(), b"XO")
    return OrdinaryMaze(
        Maze(len(rows), len(rows[0]), translated(cells.encode(), table)),
        [(symbol, cells.count(symbol), letters[symbol]) for symbol in symbols],
        is_guess,
    )


def likely_wall(rows: Sequence[Sequence[str]]) -> int:
    """Guess which of 0 and 1 is the wall: the one that frames the grid, or is not in its end corners."""
    border = list(rows[0]) + list(rows[-1]) + [row[end] for row in rows[1:-1] for end in (0, -1)]
    border = [cell for cell in border if cell not in ("", " ")]
    inside = "".join(["".join(row[1:-1]) for row in rows[1:-1]])
    for digit in (1, 0):
        is_frame = bool(border) and border.count(str(digit)) / len(border) >= 0.85
        if is_frame and inside.count(str(1 - digit)) > inside.count(str(digit)):
            return digit
    return 0 if rows[0][0] == rows[-1][-1] == "1" else 1


def _is_plain_grid(rows: list[str]) -> bool:
    """Return whether the rows are a rectangle within the limits, with no mark twice."""
    if not rows or not rows[0] or max(len(rows), len(rows[0])) > MAX_SIDE:
        return False
    cells = "".join(rows)
    return all(len(row) == len(rows[0]) for row in rows) and all(cells.count(mark) < 2 for mark in _MARKS)


def _is_beyond_doubt(rows: list[str], pair: str, has_spaces: bool) -> bool:
    """Return whether a grid of this pair of symbols can only be meant as a maze, cell for cell."""
    cells = "".join(rows)
    rarest = min(cells.count(symbol) for symbol in pair)
    # Spaces around the rows may be floor, and a lone symbol a mark.
    if (has_spaces and rarest < 2) or _may_have_wide_cells(rows):
        return False
    if pair != "10" and "S" in cells and "E" in cells:
        return len(rows[0]) > 1 and (len(rows) > 1 or pair == "XO")  # One line of # may be a comment.
    return rarest > 0 and min(len(rows), len(rows[0])) >= _SMALLEST_SIDE


def _plain_rows(text: str) -> list[str]:
    """Return a text's lines, without the spaces after them and the first one's indentation."""
    lines = text.rstrip(" \n").split("\n")
    indentation = lines[0][: len(lines[0]) - len(lines[0].lstrip(" "))]
    return [line[len(indentation) :].rstrip(" ") if line.startswith(indentation) else "" for line in lines]


def _listed_rows(text: str) -> list[str]:
    """Return the rows in a list of strings or of lists, perhaps with its name. Any other text has none."""
    declaration, _, listed = text.rpartition("=")
    if declaration.lower().strip(_IN_DECLARATION) or ("'" in listed and '"' in listed):
        return []
    listed = listed.replace("'", '"').replace("{", "[").replace("}", "]")
    if any(quoted.split() != [quoted] for quoted in listed.split('"')[1::2]):
        return []
    listed = "".join(listed.split()).replace(",]", "]").rstrip(";")
    for opening, closing, between_rows, between_cells in _LIST_FORMS:
        if listed.startswith(opening) and listed.endswith(closing):
            rows = listed[len(opening) : -len(closing)].split(between_rows)
            if not between_cells:
                return rows
            cells = [row.split(between_cells) for row in rows]
            is_plain = all(
                len(cell) == 1 and ('"' in opening or cell in "01") for row in cells for cell in row
            )
            return ["".join(row) for row in cells] if is_plain else []
    return []


def _may_have_wide_cells(rows: list[str]) -> bool:
    """Return whether the walls line up as if each cell were two or three characters wide."""
    lined_up = [
        all(row[at : at + count].count("#") in (0, count) for row in rows for at in range(0, len(row), count))
        for count in (2, 3)
        if len(rows[0]) % count == 0
    ]
    edges = sum(row.count("#" + other) + row.count(other + "#") for row in rows for other in "." + _MARKS)
    return any(lined_up) and edges >= FEWEST_WIDE_EDGES
