"""What the page tells the engine of its zoom, and what the engine makes of that."""

from typing import TypedDict

from solver.strategies.replay import FRONTIER

# A frontier of more cells than this can be seen as it is.
THIN_FRONTIER = 4000


class Sight(TypedDict):
    """What suits the zoom."""

    window: list[int]  # The top, left, bottom and right of the cells that get their distance.
    spread: int  # By how many cells each way the frontier is widened.


def widened(picture: bytes, width: int, spread: int) -> bytes:
    """A frontier one cell wide would vanish where a cell is smaller than a pixel."""
    if not spread or picture.count(FRONTIER) > THIN_FRONTIER:
        return picture
    letters, at = bytearray(picture), -1
    while (at := picture.find(FRONTIER, at + 1)) >= 0:
        row, column = divmod(at, width)
        left, right = max(0, column - spread), min(width, column + spread + 1)
        for near in range(max(0, row - spread), min(len(picture) // width, row + spread + 1)):
            letters[near * width + left : near * width + right] = bytes([FRONTIER]) * (right - left)
    return bytes(letters)
