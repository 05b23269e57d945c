"""Finding the silhouette in a picture: whatever differs from its background."""

from solver.generators.parts import parts_of
from solver.generators.plot import as_mask
from solver.generators.silhouette import Silhouette, cropped

# A larger picture is sampled down to this many pixels a side.
MOST_PIXELS = 320
# Ink differs from the background by this share of the strongest difference, and by so many levels at least.
INK_SHARE, FAINTEST = 0.35, 16
# A patch with less than this share of the largest one's area is dirt.
SPECK = 0.01
# A line is an outline, to be filled in, if it encloses this many times its own area.
OUTLINE = 2.5
INK, PAPER = b"OX"


def traced(width: int, height: int, rgba: bytes) -> Silhouette:
    """Of four bytes a pixel, row after row. The background is what most of the border is, or transparency."""
    step = -(-max(width, height) // MOST_PIXELS)
    rows = [rgba[4 * y * width : 4 * (y + 1) * width] for y in range(0, height, step)]
    *colours, alpha = (b"".join(row[channel :: 4 * step] for row in rows) for channel in range(4))
    width = len(alpha) // len(rows)
    if _background(alpha, width) < max(alpha) // 2:
        strength = alpha
    else:
        strength = bytes(map(max, *(_contrast(plane, width) for plane in (*colours, alpha))))
    least = max(FAINTEST, round(INK_SHARE * max(strength)))
    cells = bytearray(strength.translate((b"X" * least).ljust(256, b"O")))
    _sweep(cells, width)
    _fill_outlines(cells, width)
    ink = as_mask(cells)
    return cropped(ink[at : at + width] for at in range(0, len(ink), width))


def _background(plane: bytes, width: int) -> int:
    border = sorted(plane[:width] + plane[-width:] + plane[::width] + plane[::-width])
    return border[len(border) // 2]


def _contrast(plane: bytes, width: int) -> bytes:
    background = _background(plane, width)
    return plane.translate(bytes(abs(level - background) for level in range(256)))


def _sweep(cells: bytearray, width: int) -> None:
    parts = list(parts_of(cells, width, INK))
    least = SPECK * max(map(len, parts), default=0)
    for part in parts:
        for at in part if len(part) < least else ():
            cells[at] = PAPER


def _fill_outlines(cells: bytearray, width: int) -> None:
    def is_enclosed(part: list[int]) -> bool:
        return all(width <= at < len(cells) - width and 0 < at % width < width - 1 for at in part)

    holes = [at for part in parts_of(cells, width, PAPER) if is_enclosed(part) for at in part]
    for at in holes if len(holes) > OUTLINE * cells.count(INK) else ():
        cells[at] = INK
