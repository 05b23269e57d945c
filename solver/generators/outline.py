"""Deciding which cells of a plot the maze may use."""

from collections.abc import Generator

from solver.generators import lattice
from solver.generators.errors import GeneratorError
from solver.generators.kinds import Kind
from solver.generators.parts import join_parts
from solver.generators.plot import Plot, as_mask
from solver.generators.silhouette import Silhouette
from solver.maze import MAX_SIDE


def lay_out(kind: Kind, plot: Plot, shape: Silhouette | None) -> Generator[float, None, bytes]:
    """Give the plot its inside. Returns 1 for each cell that may hold a mark."""
    rows, columns = ((side + 1) // 2 if kind.is_lattice else side for side in (plot.height, plot.width))
    squares = bytearray(b"O" * (rows * columns))
    if shape:
        _check_fit(shape, plot)
        squares = shape.fitted(rows, columns)
        if squares.count(b"O") < 3:
            raise GeneratorError("shape_is_blank")
        yield from (0 for _ in join_parts(squares, columns))
    if kind.is_lattice:
        return lattice.lay_out(plot, squares)
    plot.inside = as_mask(squares) if shape else None
    return as_mask(squares)


def _check_fit(shape: Silhouette, plot: Plot) -> None:
    """A shape is judged by rooms, two cells apart, for every kind: open ground needs walls too."""
    tall, wide = (2 * squares - 1 for squares in shape.fewest_squares())
    if max(tall, wide) > MAX_SIDE:
        raise GeneratorError("shape_far_too_fine", limit=MAX_SIDE)
    if plot.height < tall or plot.width < wide:
        rows, columns = max(tall, plot.height), max(wide, plot.width)
        raise GeneratorError(
            "shape_too_fine", height=plot.height, width=plot.width, rows=rows, columns=columns
        )
