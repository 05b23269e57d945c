"""Reading a maze in whatever form people have it."""

from solver.formats.decoding import decode
from solver.formats.reading import FormatError
from solver.formats.text import read_text
from solver.limits import MAX_BYTES
from solver.pictures import is_picture, read_picture
from solver.reading import Reading


def read(data: bytes | str, wall: int | None = None) -> Reading:
    """The mazes in a file or a pasted text, whose form is told from its content.

    `wall` is the digit that is a wall in a grid of 0 and 1. Bad input raises `MazeError`.

    >>> found = read('assert solution(["S.L", "##E"]) == 3').mazes[0]
    >>> found.maze.rows(), found.answer
    (['SOL', 'XXE'], 3)
    """
    if len(data) > MAX_BYTES:
        raise FormatError("file_too_big", limit=MAX_BYTES >> 20)
    if isinstance(data, str):
        return read_text(data, wall)
    if is_picture(data):
        return read_picture(data)
    return read_text(decode(data), wall)
