"""What the symbols of a grid mean: by the person's legend, or else by a well-known one.

A maze has one symbol for walls and one for open cells. A second may be a mark or a slip, so it is a question.
"""

from collections import Counter

from solver.formats.choices import Choices
from solver.formats.grid import TextGrid
from solver.formats.symbols import BINARY_PAIRS, FLOORS, RARER_FLOORS, RARER_WALLS, WALLS
from solver.ordinary import likely_wall
from solver.reading import Reading
from solver.rules import rulebook

_OPPOSITE = {"X": "O", "O": "X"}
# Other marks. Each set applies where all of it stands once, and the grid has no such marks already.
_OTHER_MARK_SETS = ({"G": "E"}, {"g": "E"}, {"A": "S", "B": "E"}, {"a": "S", "b": "E"})
_PACMAN = ({"P": "S"}, {".": "E"})


def marks_among(counts: Counter[str], choices: Choices) -> dict[str, str]:
    """Return the letter S, L or E for each symbol that is the start, the lever or the exit."""
    letters = {symbol: choices.legend.get(symbol, symbol.upper()) for symbol in counts}
    marks = {symbol: letter for symbol, letter in letters.items() if letter in ("S", "L", "E")}
    if "X" in letters.values() and counts["X"] + counts["x"] and counts["O"] + counts["o"]:
        return marks  # Among the contest's own letters any other is a slip.
    is_pacman = counts["%"] > 1 and counts[" "] > 1
    for others in _OTHER_MARK_SETS + _PACMAN if is_pacman else _OTHER_MARK_SETS:
        is_free = all(counts[symbol] == 1 and symbol not in choices.legend for symbol in others)
        if is_free and set(others.values()).isdisjoint(marks.values()):
            marks |= others
    return marks


def letters_for(grid: TextGrid, choices: Choices, reading: Reading) -> dict[str, str]:
    """Return the letter for each symbol of a grid whose meaning is known, and note what was replaced."""
    counts = grid.counts
    given = {**grid.legend, **choices.legend}
    for pair in BINARY_PAIRS:
        for one, other in (pair, pair[::-1]):
            if one in counts and given.get(one) in _OPPOSITE:
                given.setdefault(other, _OPPOSITE[given[one]])
    given = {symbol: letter for symbol, letter in given.items() if symbol in counts}
    book = rulebook(choices.rules or "")
    marks = marks_among(counts, choices)
    letters = {symbol: mark for symbol, mark in marks.items() if mark in book.letters} | given
    unassigned = [symbol for symbol, _ in counts.most_common() if symbol not in letters]
    wall, is_guess = _wall_digit(grid, choices, reading, has_marks=bool(letters))

    def usual(symbol: str) -> str:
        """Return the usual spelling of a symbol: in capitals, and O for a zero among letters."""
        return "O" if symbol == "0" and wall is None else symbol.upper()

    # Where a mark may stand many times, a rarer symbol such as * is as likely to be that mark.
    has_many_marks = book.has_fire or book.goal == "spread"
    wall_digit, floor_digit = ("", "") if wall is None else (str(wall), str(1 - wall))
    for letter, common, rarer in (
        ("X", WALLS.union(wall_digit), RARER_WALLS),
        ("O", FLOORS.union(" ", floor_digit), RARER_FLOORS),
    ):
        rarer = frozenset() if letter in given.values() or has_many_marks else rarer
        fitting = [
            each for each in unassigned if usual(each) in common or (each in rarer and counts[each] > 1)
        ]
        first = fitting[0] if fitting else None
        letters |= {symbol: letter for symbol in unassigned if first and usual(symbol) == usual(first)}
    if "+" in unassigned and counts["+"] > 1 and counts.keys() <= set("# +SE") and counts["#"] > counts["+"]:
        letters["+"] = "O"  # A route, as mazelib prints it.
    guessed = [symbol for symbol in letters if symbol not in given]
    for symbol in sorted(guessed, key=lambda symbol: "XOSLE".index(letters[symbol])):
        if symbol in ("0", "1") and wall is not None and "" not in counts:
            if is_guess:
                reading.guessed_wall = wall
        elif symbol.upper() != letters[symbol]:
            reading.add_note("replaced", old=f"'{symbol}'", new=letters[symbol])
    if "" in unassigned and not ("0" in counts and "1" in counts):
        letters[""] = "O"
        reading.add_note("empty_cells", line=next(row.line for row in grid.rows if "" in set(row.cells)))
    return letters


def _wall_digit(
    grid: TextGrid, choices: Choices, reading: Reading, has_marks: bool
) -> tuple[int | None, bool]:
    """Return which of 0 and 1 is the wall, or None if neither is, and whether that is a guess."""
    counts = grid.counts
    has_others = any(symbol.upper() in WALLS | FLOORS for symbol in counts)
    if "1" not in counts and ("0" not in counts or has_others or (has_marks and choices.wall is None)):
        return None, False
    if choices.wall is not None:
        return choices.wall, False
    if "" in counts:
        return int("1" in counts), False
    if reading.guessed_wall is not None:
        return reading.guessed_wall, True
    if rulebook(choices.rules or "").goal == "regions":
        return 0, True  # Problems about regions count the groups of 1, whatever frames them.
    return likely_wall([row.cells for row in grid.rows if row.cells]), True
