"""Reading a maze in whatever form people have it."""

from collections.abc import Mapping

from solver.formats.decoding import decode
from solver.formats.reading import BLANK_PLACES, BlanksQuestion, Choices, FormatError, LegendQuestion, excerpt
from solver.formats.text import read_text
from solver.limits import MAX_BYTES
from solver.pictures import is_picture, read_picture
from solver.reading import Reading

__all__ = ["BLANK_PLACES", "MAX_BYTES", "BlanksQuestion", "FormatError", "LegendQuestion", "Reading", "read"]


def read(
    data: bytes | str,
    wall: int | None = None,
    legend: Mapping[str, str] | None = None,
    blanks: Mapping[str, bool] | None = None,
) -> Reading:
    """The mazes in a file or a pasted text, whose form is told from its content.

    `wall` is the digit that is a wall in a grid of 0 and 1. `legend` gives symbols one of the letters
    S, L, E, O and X, and answers a `LegendQuestion`. `blanks` says of the place that a `BlanksQuestion`
    names whether it is open cells. Those, like all bad input, are a `MazeError`.

    >>> found = read('assert solution(["S.L", "##E"]) == 3').mazes[0]
    >>> found.maze.rows(), found.answer
    (['SOL', 'XXE'], 3)
    >>> read("@~~\\nWW$", legend={"@": "S", "$": "E", "W": "X", "~": "O"}).mazes[0].maze.rows()
    ['SOO', 'XXE']
    """
    choices = Choices(
        wall, {symbol: letter.upper() for symbol, letter in (legend or {}).items()}, blanks or {}
    )
    if odd := set(choices.legend.values()) - set("SLEOX"):
        raise FormatError("legend_letter", text=excerpt(min(odd)))
    if len(data) > MAX_BYTES:
        raise FormatError("file_too_big", limit=MAX_BYTES >> 20)
    if isinstance(data, str):
        return read_text(data, choices)
    if is_picture(data):
        return read_picture(data)
    return read_text(decode(data), choices)
