"""How much of a search can be seen at the board's zoom, which the page tells the engine."""

from typing import TypedDict

from solver.strategies.replay import FRONTIER

# A frontier of more cells than this can be seen as it is.
THIN_FRONTIER = 4000
_WAITING = bytes([FRONTIER])


class Sight(TypedDict):
    """The detail that a frame should have at the board's zoom."""

    window: list[int]  # The top, left, bottom and right of the cells that get their distance.
    spread: int  # By how many cells each way the frontier is widened.


def widened(picture: bytes, width: int, spread: int) -> bytes:
    """Return a picture with its frontier widened, so that it shows where a cell is under a pixel."""
    if not spread or picture.count(_WAITING) > THIN_FRONTIER:
        return picture
    letters, at = bytearray(picture), -1
    while (at := picture.find(_WAITING, at + 1)) >= 0:
        row, column = divmod(at, width)
        left, right = max(0, column - spread), min(width, column + spread + 1)
        for near in range(max(0, row - spread), min(len(picture) // width, row + spread + 1)):
            letters[near * width + left : near * width + right] = _WAITING * (right - left)
    return bytes(letters)
