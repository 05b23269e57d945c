"""The silhouette that a maze fills, and fitting it to a grid. No result depends on how a Python rounds."""

from collections.abc import Iterable
from math import ceil
from operator import itemgetter, ne
from typing import NamedTuple

from solver.generators.errors import GeneratorError

# The least mean width of the ink, and of the gaps in it, in the squares of the grid.
THINNEST_INK, THINNEST_GAP = 1.6, 0.9
# Gaps that make up less than this share of a shape need not stay visible.
LEAST_GAPS = 0.25
# The fewest squares along the longer side of any shape.
FEWEST_SQUARES = 5
# How much taller or wider than it is written a word may be drawn.
WORD_STRETCH = 1.6
# At the smallest size, the lines of a phrase can only just be read.
PHRASE_ROOMINESS = 1.5


class Silhouette(NamedTuple):
    """A shape, as rows of 1 for ink and 0 for paper, with no margin.

    `stretch` is how many times taller or wider than its own proportions it may be drawn. `roominess` is how
    many times the smallest size is offered, if the plot is too small.
    """

    rows: list[bytes]
    stretch: float = 1
    roominess: float = 1

    def fewest_cells(self) -> tuple[int, int]:
        """Return the rows and columns of the smallest plot that still shows the shape.

        This goes by the mean width of the ink and of the gaps, which is twice an area over the length of its
        outline. So a thin detail of a bold shape can be lost, which `lost_detail` looks for. Every kind of
        maze is judged by rooms that lie two cells apart, since open ground needs space for walls too.
        """
        height, width = len(self.rows), len(self.rows[0])
        pixels = b"".join(self.rows)
        ink, paper = pixels.count(1), pixels.count(0)
        # The outline: where a pixel differs from the one below it or beside it, and along the frame.
        edge_length = sum(map(ne, pixels, pixels[width:]))
        edge_length += sum(sum(map(ne, row, row[1:])) for row in self.rows)
        frame = sum(sum(side) for side in (self.rows[0], self.rows[-1], pixels[::width], pixels[::-width]))
        scale = max(THINNEST_INK * (edge_length + frame) / (2 * ink), FEWEST_SQUARES / max(height, width))
        if paper > LEAST_GAPS * len(pixels):
            scale = max(scale, THINNEST_GAP * edge_length / (2 * paper))
        return 2 * ceil(height * scale) - 1, 2 * ceil(width * scale) - 1

    def fitted(self, rows: int, columns: int) -> bytearray:
        """Return a grid with the shape in its middle, as large as fits: O where it is mostly ink, else X."""
        counts, samples = self.ink_counts(rows, columns)
        return counts.translate((b"X" * (samples // 2 + 1)).ljust(256, b"O"))

    def ink_counts(self, rows: int, columns: int) -> tuple[bytearray, int]:
        """Return how many samples are ink in each square of the `fitted` grid, and out of how many."""
        height, width = len(self.rows), len(self.rows[0])
        tall = max(1, min(rows, round(self.stretch * columns * height / width)))
        wide = max(1, min(columns, round(self.stretch * rows * width / height)))
        samples = 7 if tall * wide < 10_000 else 3
        across = itemgetter(*_even_samples(width, wide * samples))
        lines = [bytes(across(row)) for row in self.rows]
        lines = [lines[y] for y in _even_samples(height, tall * samples)]
        grid = bytearray(columns * ((rows - tall) // 2))
        for first in range(0, len(lines), samples):
            band = _bytewise_sum(lines[first : first + samples])
            grid += _bytewise_sum([band[x::samples] for x in range(samples)]).center(columns, b"\0")
        return grid.ljust(rows * columns, b"\0"), samples * samples


def ink_bounds(rows: list[bytes]) -> tuple[slice, slice] | None:
    """Return the rows and the columns that hold all the ink, or None if there is none."""
    inked = [y for y, row in enumerate(rows) if 1 in row]
    if not inked:
        return None
    left, right = min(rows[y].index(1) for y in inked), max(rows[y].rindex(1) for y in inked)
    return slice(inked[0], inked[-1] + 1), slice(left, right + 1)


def cropped(rows: Iterable[bytes], stretch: float = 1) -> Silhouette:
    """Return the silhouette of rows of ink and paper, without their margin."""
    rows = list(rows)
    box = ink_bounds(rows)
    if box is None:
        raise GeneratorError("shape_is_blank")
    return Silhouette([row[box[1]] for row in rows[box[0]]], stretch)


def _even_samples(length: int, count: int) -> list[int]:
    """Return `count` indexes that are spread evenly over a length."""
    return [(2 * at + 1) * length // (2 * count) for at in range(count)]


def _bytewise_sum(layers: list[bytes]) -> bytes:
    """Add the layers byte by byte, as one long addition. No sum may pass 255."""
    return sum(map(int.from_bytes, layers)).to_bytes(len(layers[0]))
