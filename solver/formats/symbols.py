"""The symbols that mazes are commonly written in, and how a row of them differs from words."""

import re
from collections.abc import Collection, Sequence

WALLS = frozenset("X#█■▓⬛×")
FLOORS = frozenset("O.□░⬜·○")
# These also stand for marks and routes, so they count only where there are several and no legend says better.
RARER_WALLS = frozenset("*%+")
RARER_FLOORS = frozenset("-_")
# Of each pair either can be the wall, and the other is then the floor.
PAIRS = (("0", "1"), ("False", "True"), ("false", "true"), ("FALSE", "TRUE"))
CAPITALS = WALLS | FLOORS | frozenset("SLE01")
USUAL = CAPITALS | RARER_WALLS | RARER_FLOORS | frozenset("sleoxG").union(*PAIRS)
# What else may stand once in a maze, as its start or its exit.
OTHER_MARKS = frozenset("ABPGgo*.")
FAMILIAR = USUAL | OTHER_MARKS
MOST_SYMBOLS = 12

_LETTERS = re.compile(r"[^\W\d_]{2,}+")


def share(cells: Sequence[str], symbols: Collection[str]) -> float:
    """How much of what is written in the cells is among the symbols, from 0 to 1."""
    present = set(cells) - {"", " "}
    known = present.intersection(symbols)
    if len(known) in (0, len(present)):
        return float(bool(known))
    return sum(map(cells.count, known)) / (
        len(cells) - cells.count(" ") - (0 if isinstance(cells, str) else cells.count(""))
    )


def has_words(text: str, symbols: Collection[str]) -> bool:
    """A word has letters that are no symbols of the maze, and unlike a row it hardly repeats them.

    >>> [has_words(text, USUAL) for text in ("Level", "미로 1", "SOQOL", "WPPPW")]
    [True, True, False, False]
    """
    return any(
        len(set(word).difference(symbols)) >= 2 - (word.istitle() and len(word) > 2)
        and 5 * len(set(word)) > 3 * len(word)
        for word in _LETTERS.findall(text, 0, 200)
    )


def has_floor(symbols: Collection[str]) -> bool:
    """Whether open cells are written out, and not left blank."""
    return not (FLOORS | RARER_FLOORS | {"o"}).isdisjoint(symbols) or any(
        low in symbols and (high in symbols or not WALLS.isdisjoint(symbols)) for low, high in PAIRS
    )
