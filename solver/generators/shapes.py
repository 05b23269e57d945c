"""Drawing the silhouettes that a maze can fill: a circle, a heart, a star, or a word in capitals."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, sqrt

from solver.drawing.lettering import GLYPH_WIDTH, LINE, strokes_of
from solver.errors import show_letter
from solver.generators.errors import GeneratorError
from solver.generators.silhouette import PHRASE_ROOMINESS, WORD_STRETCH, Silhouette, cropped
from solver.phrases import broken_into_lines

Point = tuple[float, float]

# A named shape is drawn from -HALF to HALF pixels, both ways.
HALF = 120
LONGEST_WORD = 40
# In pixels: one of a glyph's units, the pen's radius, and the gap between two letters.
UNIT, PEN, GAP = 8, 6.5, 10
MARGIN = ceil(PEN)
# From one letter to the next, and from one line to the next.
STEP, LINE_STEP = GLYPH_WIDTH * UNIT + 2 * MARGIN + GAP, LINE * UNIT + 2 * MARGIN + 2 * GAP


class InkCanvas:
    """Rows of pixels on which a shape is drawn: 1 for ink and 0 for paper. `origin` is where (0, 0) lies."""

    def __init__(self, height: int, width: int, origin: Point) -> None:
        self.rows = [bytearray(width) for _ in range(height)]
        self.origin = origin

    def disc(self, x: float, y: float, radius: float) -> None:
        """Draw a filled circle."""
        for line in range(ceil(y - radius), ceil(y + radius)):
            half = sqrt(max(0, radius * radius - (line - y) * (line - y)))
            self._ink_span(line, x - half, x + half)

    def polygon(self, corners: Sequence[Point]) -> None:
        """Draw a filled polygon."""
        sides = list(pairwise([*corners, corners[0]]))
        for line in range(ceil(min(y for _, y in corners)), ceil(max(y for _, y in corners))):
            crossings = sorted(
                x + (line - y) * (to_x - x) / (to_y - y)
                for (x, y), (to_x, to_y) in sides
                if (y <= line) != (to_y <= line)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                self._ink_span(line, left, right)

    def stroke(self, points: Sequence[Point], radius: float) -> None:
        """Draw a line through the points, with a round pen."""
        for x, y in points:
            self.disc(x, y, radius)
        for (x, y), (to_x, to_y) in pairwise(points):
            if length := sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)):
                dx, dy = radius * (y - to_y) / length, radius * (to_x - x) / length
                self.polygon(
                    [(x + dx, y + dy), (to_x + dx, to_y + dy), (to_x - dx, to_y - dy), (x - dx, y - dy)]
                )

    def _ink_span(self, y: int, left: float, right: float) -> None:
        first, end = ceil(left) + int(self.origin[0]), 1 - ceil(-right) + int(self.origin[0])
        self.rows[y + int(self.origin[1])][first:end] = b"\1" * (end - first)


def _circle(canvas: InkCanvas) -> None:
    canvas.disc(0, 0, HALF)


def _heart(canvas: InkCanvas) -> None:
    """Draw a heart whose lobes barely meet, so that the cleft is deep enough to show on a small grid."""
    for side in (-1, 1):
        canvas.disc(side * 62, -56, 58)
        half = [(0, -52), (62, -56), (118, -42), (110, -8), (90, 24), (4, 116), (0, 118)]
        canvas.polygon([(side * x, y) for x, y in half])


def _star(canvas: InkCanvas) -> None:
    """Draw a plump star with blunt points, so that corridors fit in its arms."""
    half = [(6, -116), (37, -46), (119, -38), (120, -27), (62, 24), (82, 108), (72, 116), (0, 69)]
    canvas.polygon(half + [(-x, y) for x, y in half[::-1]])


SHAPES: dict[str, Callable[[InkCanvas], None]] = {"circle": _circle, "heart": _heart, "star": _star}


def shape_named(name: str) -> str | None:
    """Return the shape's name that a text spells, or None. A text in capitals is a word, never a name."""
    return name.lower() if name.lower() in SHAPES and not name.isupper() else None


@cache
def _named_silhouette(name: str) -> Silhouette:
    canvas = InkCanvas(2 * HALF + 1, 2 * HALF + 1, (HALF, HALF))
    SHAPES[name](canvas)
    return cropped(map(bytes, canvas.rows))


def unwritable(word: str) -> str:
    """Return the first character of a word that cannot be drawn, or "" if there is none."""
    return next((each for each in word if each != " " and not (each.isascii() and each.isalnum())), "")


def written(phrase: str, height: int, width: int) -> Silhouette:
    """Return the silhouette of a phrase in capitals, in the lines that suit a plot of this size.

    If no lines fit the plot, they are those that suit a square, which keeps the size to be offered small.
    """
    words = phrase.upper().split()
    if letter := unwritable(" ".join(phrase.split())):
        raise GeneratorError("odd_letter_in_word", letter=show_letter(letter))
    if not 0 < len(" ".join(words)) <= LONGEST_WORD:
        raise GeneratorError("bad_word_length", most=LONGEST_WORD)
    for lines in (broken_into_lines(words, _width_of, LINE_STEP, height, width), [" ".join(words)]):
        silhouette = _written_lines(tuple(lines))
        tall, wide = silhouette.fewest_cells()
        if tall <= height and wide <= width:
            return silhouette
    return _written_lines(tuple(broken_into_lines(words, _width_of, LINE_STEP, 1, 1)))


def _width_of(line: str) -> int:
    return sum(STEP // 2 if letter == " " else STEP for letter in line)


@lru_cache(maxsize=8)
def _written_lines(lines: tuple[str, ...]) -> Silhouette:
    """Return the silhouette of some lines of capitals, each in the middle."""
    widest = max(map(_width_of, lines))
    canvas = InkCanvas(len(lines) * LINE_STEP + 2 * UNIT, widest, (MARGIN, MARGIN))
    for number, line in enumerate(lines):
        left = (widest - _width_of(line)) // 2
        for letter in line:
            for stroke in strokes_of(letter, left, number * LINE_STEP, UNIT):
                canvas.stroke(stroke, PEN)
            left += _width_of(letter)
    silhouette = cropped(map(bytes, canvas.rows), WORD_STRETCH)
    return silhouette._replace(roominess=PHRASE_ROOMINESS) if len(lines) > 1 else silhouette


def silhouette_of(shape: str | Silhouette, height: int, width: int) -> Silhouette:
    """Return the silhouette of a shape's name or a phrase, for a plot of this size."""
    if not isinstance(shape, str):
        return shape
    name = shape_named(shape)
    return _named_silhouette(name) if name else written(shape, height, width)
