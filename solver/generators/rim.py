"""The maze for the rule `edge`: a start in the middle, and a frame of wall with a few openings."""

from collections.abc import Sequence

from solver.generators.plot import Plot
from solver.rules.classic import OPEN, START, WALL
from solver.stand_ins import sorted_by

OPENINGS = 3


def put_start_in_middle(plot: Plot, mark_cells: bytes | None) -> None:
    """Put the start on a random cell of floor among those nearest to the middle."""
    width, leeway = plot.width, min(plot.height, plot.width) // 10
    middle = plot.height // 2 * width + width // 2
    floor = plot.floor(mark_cells) or [middle]
    gaps = [abs(cell // width - middle // width) + abs(cell % width - middle % width) for cell in floor]
    widest = min(gaps) + leeway
    plot.cells[plot.pick([cell for cell, gap in zip(floor, gaps, strict=True) if gap <= widest])] = START


def in_frame(cells: bytes | bytearray, width: int, filling: bytes) -> bytes:
    """Return a grid with one more line of `filling` on each side.

    >>> in_frame(b"SO", 2, b"X")
    b'XXXXXSOXXXXX'
    """
    rows = [filling + cells[first : first + width] + filling for first in range(0, len(cells), width)]
    return filling * (width + 2) + b"".join(rows) + filling * (width + 2)


def framed(plot: Plot) -> Plot:
    """Return a copy of a plot inside a frame of wall. It draws on the same random numbers."""
    board = Plot(plot.height + 2, plot.width + 2, plot.chance, plot.density)
    board.has_lever = plot.has_lever
    board.cells = bytearray(in_frame(plot.cells, plot.width, b"X"))
    board.inside = in_frame(plot.inside or b"\1" * len(plot.cells), plot.width, b"\0")
    return board


def _ways_in(plot: Plot) -> list[range]:
    """Return, for each cell of the rim but the corners, the line of cells from it across the plot."""
    width, size = plot.width, len(plot.cells)
    lines = [range(column, size, width) for column in range(1, width - 1)]
    lines += [range(first, first + width) for first in range(width, size - width, width)]
    return lines + [line[::-1] for line in lines]


def rim_cells(plot: Plot) -> list[int]:
    """Return the cells of the rim, but for the corners."""
    return [line[0] for line in _ways_in(plot)]


class RimOpenings:
    """The places where a framed plot can be opened, each named by its mouth: the floor cell that it leads to.

    An opening is a straight tunnel. It is longer than one cell where a shape or a cave stops short of the
    frame, and only the shortest third are offered. `distances` are from the walk's last mark.
    """

    def __init__(self, plot: Plot, mark_cells: bytes | None, distances: Sequence[int]) -> None:
        self._plot = plot
        tunnels: list[tuple[int, range]] = []
        for line in _ways_in(plot):
            depth = next((depth for depth, cell in enumerate(line) if plot.cells[cell] != WALL), 0)
            mouth = line[depth]
            if distances[mouth] >= 0 and (mark_cells is None or mark_cells[mouth]):
                tunnels.append((mouth, line[:depth]))
        tunnels = sorted_by(lambda each: len(each[1]), tunnels)
        longest = len(tunnels[len(tunnels) // 3][1]) if tunnels else 0
        self._tunnels = {mouth: tunnel for mouth, tunnel in reversed(tunnels) if len(tunnel) <= longest}
        self.mouths = sorted_by(lambda mouth: (distances[mouth], mouth), self._tunnels)  # The nearest first.

    def open(self, mouth: int) -> None:
        """Dig the tunnel from a mouth to the rim."""
        for cell in self._tunnels[mouth]:
            self._plot.cells[cell] = OPEN

    def open_far_apart(self, rank: float, count: int) -> None:
        """Open the mouth whose distance has this rank from 0 to 1, and others that are no nearer."""
        plot, candidates = self._plot, self.mouths[int(rank * (len(self.mouths) - 1)) :]
        opened = [candidates[0]]
        while len(opened) < count:
            farthest = plot.farthest_from(opened, candidates)
            # A second opening may lie close to the first, if there is no other place for it.
            if farthest in opened or (len(opened) > 1 and not plot.is_apart(farthest, opened)):
                break
            opened.append(farthest)
        for mouth in opened:
            self.open(mouth)
