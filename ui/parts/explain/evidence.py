"""What the board shows beside an explanation's sentences. Only jobs import this."""

from array import array
from itertools import pairwise
from typing import TypedDict

from solver.explain import Explanation
from solver.maze import Maze, Position
from solver.rules.book import ALL_STEPS
from ui.engine.wire import RawBytes

# A way of more cells than this is too slow to draw as a line, and colours its cells instead.
LONGEST_LINE = 5000


class Evidence(TypedDict, total=False):
    """A way and some cells to point at. Cells go by index.

    The way is the one that the fire cuts, or that by which spreading reaches its last cell.
    """

    key: list[str]  # The entries of the panel's key that apply.
    line: str  # The way, as the outline of a path.
    overlay: RawBytes  # In place of a long line, "w" on the way's cells.
    crossed: int  # Where the fire cuts the way.
    ringed: int  # The closest call, or the source that reaches the last cell.


class Areas(TypedDict):
    """The regions or pockets, the largest first."""

    title: str  # A message's key.
    count: int
    width: int
    numbers: RawBytes  # Three of 32 bits for each: its first cell's row and column, and its size.


def evidence_of(maze: Maze, found: Explanation) -> Evidence:
    """Return what there is to draw for an explanation."""
    evidence: Evidence = {"key": []}
    if fire := found.fire:
        if fire.cut:
            evidence = _way(maze, fire.plain_route.cells, fire.plain_route.way_off)
            evidence["crossed"] = _index(maze, fire.cut.cell)
            evidence["key"] = ["plain_way", "cut"]
        if fire.closest_call:
            evidence["ringed"] = _index(maze, fire.closest_call.cell)
            evidence["key"].append("closest_call")
        evidence["key"] += ["catch_time", "within_reach"] if found.failed_leg else ["catch_time"]
    elif found.spreading and found.spreading.last_way:
        evidence = _way(maze, found.spreading.last_way)
        evidence["ringed"] = _index(maze, found.spreading.last_way[0])
        evidence["key"] = ["source", "last_way"]
    return evidence


def areas_of(maze: Maze, found: Explanation) -> Areas | None:
    """Return an explanation's regions or pockets, if it has any."""
    numbers = array("i")
    for cell, size in found.areas():
        numbers.extend([cell[0], cell[1], size])
    if not numbers:
        return None
    title = "explain.regions_by_size" if found.regions else "explain.pockets_by_size"
    return {"title": title, "count": len(numbers) // 3, "width": maze.width, "numbers": bytes(numbers)}


def _way(maze: Maze, cells: list[Position], way_off: str = "") -> Evidence:
    """Return a way through these cells, which goes on over the rim in the direction `way_off`."""
    if len(cells) > LONGEST_LINE:
        overlay = bytearray(b"." * len(maze.cells))
        for cell in cells:
            overlay[_index(maze, cell)] = ord("w")
        return {"overlay": bytes(overlay)}
    line = f"M{cells[0][1]}.5 {cells[0][0]}.5"
    line += "".join(f"l{to[1] - cell[1]} {to[0] - cell[0]}" for cell, to in pairwise(cells))
    if way_off:
        down, right = ALL_STEPS[way_off]
        line += f"l{right * 0.75} {down * 0.75}"
    return {"line": line}


def _index(maze: Maze, cell: Position) -> int:
    return cell[0] * maze.width + cell[1]
