"""Deciding which cells of a plot the maze may use."""

from collections.abc import Generator

from solver.flood import mask_of
from solver.generators import lattice
from solver.generators.errors import GeneratorError
from solver.generators.kinds import Kind
from solver.generators.plot import Plot
from solver.generators.silhouette import Silhouette
from solver.generators.tunnels import join_regions
from solver.maze import MAX_SIDE
from solver.sheets import MOST_CELLS_A_SIDE


def set_outline(
    kind: Kind, plot: Plot, shape: Silhouette | None, frame: int
) -> Generator[float, None, bytes]:
    """Limit the plot to a shape, if there is one. Return the mask of the cells that may hold a mark.

    Each side of the board will be `frame` cells longer than the plot's.
    """
    rows, columns = kind.squares_along(plot.height), kind.squares_along(plot.width)
    squares = bytearray(b"O" * (rows * columns))
    if shape:
        _check_fit(shape, plot.height + frame, plot.width + frame, frame)
        squares = shape.fitted(rows, columns)
        if squares.count(b"O") < 3:
            raise GeneratorError("shape_is_blank")
        yield from (0 for _ in join_regions(squares, columns))
    if kind.is_lattice:
        return lattice.keep_to_rooms(plot, squares)
    mask = bytes(mask_of(squares, b"O"))
    plot.inside = mask if shape else None
    return mask


def _check_fit(shape: Silhouette, height: int, width: int, frame: int) -> None:
    """Refuse a shape that is too fine for a board of this size."""
    tall, wide = (side + frame for side in shape.fewest_cells())
    if max(tall, wide) > MAX_SIDE:
        raise GeneratorError("shape_far_too_fine", limit=MAX_SIDE)
    if height < tall or width < wide:
        # The room to spare never makes a size too large for a printed set.
        growth = max(1, min(shape.roominess, (MOST_CELLS_A_SIDE - 1) / max(tall, wide)))
        rows, columns = max(int(tall * growth) | 1, height), max(int(wide * growth) | 1, width)
        raise GeneratorError("shape_too_fine", height=height, width=width, rows=rows, columns=columns)
