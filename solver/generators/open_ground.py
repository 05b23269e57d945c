"""Mazes with open ground: scattered walls, caves, and rooms with corridors."""

from collections.abc import Generator
from itertools import compress

from solver.flood import side_neighbours
from solver.generators.plot import Plot, Progress
from solver.generators.tunnels import join_regions
from solver.rules.classic import OPEN, WALL
from solver.stand_ins import translated, translation_table

CAVE_DENSITY = 0.47
CAVE_ROUNDS = 4
# The sides of the pieces that hold one room each. The smallest is two cells and the wall around them.
SMALLEST_PIECE = 4
LARGEST_PIECE = 12
# The share of a shape's outline that is wall, so that it cannot simply be walked round.
OUTLINE_WALLS = 0.08


def scatter(plot: Plot) -> Progress:
    """Make each cell a wall by chance, with the plot's density."""
    return _scatter(plot, plot.density)


def _scatter(plot: Plot, density: float) -> Progress:
    chance, width = plot.chance, plot.width
    for row in range(plot.height):
        plot.cells[row * width : (row + 1) * width] = bytes(
            [WALL if chance() < density else OPEN for _ in range(width)]
        )
        yield row / plot.height


def caves(plot: Plot) -> Progress:
    """Scatter walls and smooth them: each cell becomes what most of the nine around it are."""
    for progress in _scatter(plot, CAVE_DENSITY):
        yield 0.8 * progress
    width, stride = plot.width, plot.width + 1
    as_digits = translation_table(b"OX", b"\0\1")
    majority = b"O" * 5 + b"X" * 251
    for done in range(CAVE_ROUNDS):
        rows = [bytes(plot.cells[at : at + width]) for at in range(0, len(plot.cells), width)]
        fence = [b"X" * stride]
        fenced = b"X".join(fence + rows + fence)
        # With a byte for each cell in one big number, a few shifted sums count every neighbourhood at once.
        walls = int.from_bytes(translated(fenced, as_digits), "little")
        walls += (walls << 8) + (walls >> 8)
        walls += (walls << 8 * stride) + (walls >> 8 * stride)
        smooth = translated(walls.to_bytes(len(fenced) + stride + 1, "little"), majority)
        firsts = range(stride + 1, stride * (plot.height + 1), stride)
        plot.cells[:] = b"".join(smooth[first : first + width] for first in firsts)
        yield 0.8 + 0.2 * done / CAVE_ROUNDS


def rooms(plot: Plot) -> Progress:
    """Halve the plot again and again, put a room in each piece, and join the halves by corridors."""
    built = 0

    def build(
        top: int, left: int, tall: int, wide: int, depth: int
    ) -> Generator[float, None, tuple[int, int]]:
        """Carve the rooms of one piece, and return the middle of one of them."""
        nonlocal built
        longer = max(tall, wide)
        if longer < 2 * SMALLEST_PIECE or (longer <= LARGEST_PIECE and depth >= 2):
            built += tall * wide
            yield built / len(plot.cells)
            first_row, last_row = _room_span(plot, top, tall)
            first_column, last_column = _room_span(plot, left, wide)
            plot.open_rectangle(first_row, first_column, last_row, last_column)
            return (first_row + last_row) // 2, (first_column + last_column) // 2
        least = max(SMALLEST_PIECE, longer // 3)
        cut = least + plot.below(longer - 2 * least + 1)
        if tall > wide:
            halves = (top, left, cut, wide), (top + cut, left, tall - cut, wide)
        else:
            halves = (top, left, tall, cut), (top, left + cut, tall, wide - cut)
        one = yield from build(*halves[0], depth + 1)
        other = yield from build(*halves[1], depth + 1)
        plot.open_rectangle(one[0], min(one[1], other[1]), one[0], max(one[1], other[1]))
        plot.open_rectangle(min(one[0], other[0]), other[1], max(one[0], other[0]), other[1])
        return plot.pick((one, other))

    yield from build(0, 0, plot.height, plot.width, 0)


def keep_to_shape(plot: Plot, inside: bytes) -> Progress:
    """Cut open ground to a shape. Its outline becomes mostly floor, since walls there would hide it."""
    plot.wall_up_outside()
    width, count = plot.width, len(inside)
    for at in compress(range(count), inside):
        sides_inside = sum(inside[near] for near in side_neighbours(at, width, count))
        corners = (at - width - 1, at - width + 1, at + width - 1, at + width + 1)
        if sides_inside < 4 or not all(inside[corner] for corner in corners):
            plot.cells[at] = WALL if plot.chance() < OUTLINE_WALLS else OPEN
    yield from (1 for _ in join_regions(plot.cells, width, inside))


def _room_span(plot: Plot, first: int, length: int) -> tuple[int, int]:
    """Return the first and last cell of a room's side, chosen at random within a piece's side."""
    slack = (length - 2) // 4 + 1
    return first + 1 + plot.below(slack), first + length - 2 - plot.below(slack)
