"""Paints shapes on a canvas. Canvas calls are slow, so what one paint has built is kept for the next."""

from collections.abc import Callable
from typing import Any

import js

from solver.drawing.shapes import (
    Arrowheads,
    Cells,
    Icon,
    Letters,
    Numbers,
    Outline,
    Path,
    Shape,
    Stamps,
    Text,
    rectangle,
)
from ui.board.outlines import draw_grown, gap_box, thin_reaches
from ui.board.surface import FONT, Surface
from ui.platform import dom
from ui.platform.memory import js_bytes

ICON_SIDE = 24
# In CSS pixels. Hundreds of stamps are left out if their cells are smaller.
SMALLEST_STAMP = 8
# The markup is slow to read, and a zoom draws every icon again at each step.
_icons: dict[str, tuple[str, float, float, float]] = {}


def icon_of(name: str) -> tuple[str, float, float, float]:
    """Return an icon's outline and its letter's x, y and size, from the markup where the build puts them."""
    if name not in _icons:
        outline, letter = dom.each("*", dom.element("i-" + name))
        x, y, size = (float(letter.getAttribute(attribute)) for attribute in ("x", "y", "font-size"))
        _icons[name] = outline.getAttribute("d"), x, y, size
    return _icons[name]


class Painter:
    """Paints a list of shapes. Each layer has its own, which keeps the last list's paths and pictures."""

    def __init__(self) -> None:
        self._kept: dict[object, Any] = {}
        self._used: dict[object, Any] = {}
        self._theme = -1
        self._changed_rows: list[int] = []

    def forget(self) -> None:
        """Build everything afresh at the next paint."""
        self._kept = {}

    def paint(self, surface: Surface, shapes: list[Shape], changed_rows: list[int] | None = None) -> None:
        """Paint the shapes. `changed_rows`, in order, are those whose letters were edited in place."""
        if surface.theme != self._theme:
            self._theme = surface.theme
            self.forget()
        self._changed_rows, self._used = changed_rows or [], {}
        context = surface.context
        for shape in shapes:
            context.save()
            if shape.opacity < 1:
                context.globalAlpha = shape.opacity
            self._draw(surface, shape)
            context.restore()
        self._kept = self._used

    def _draw(self, surface: Surface, shape: Shape) -> None:
        if isinstance(shape, Path):
            _draw_path(surface, shape, self._keep(shape.outline, lambda: js.Path2D.new(shape.outline)))
        elif isinstance(shape, Arrowheads):
            key = (shape.line, shape.before, shape.every, shape.size, shape.colour)
            self._draw(surface, self._keep(key, shape.path))
        elif isinstance(shape, Cells):
            self._draw_cells(surface, shape)
        elif isinstance(shape, Outline):
            self._draw_outline(surface, shape)
        elif isinstance(shape, Icon):
            self._draw_icon(surface, shape)
        elif isinstance(shape, Stamps):
            self._draw_stamps(surface, shape)
        elif isinstance(shape, Text):
            view = surface.view
            _write(surface, surface.context, shape, view.scale, view.left, view.top)
        elif isinstance(shape, Numbers):
            _write_numbers(surface, shape)

    def _keep(self, key: object, build: Callable[[], Any]) -> Any:
        """Return what was built for this key in this paint or the last, or else build it."""
        if key not in self._used:
            self._used[key] = self._kept[key] if key in self._kept else build()
        return self._used[key]

    def _picture(self, surface: Surface, letters: Letters, colours: dict[str, str]) -> Any:
        """Return a canvas with a pixel for each letter. If one was kept, only changed rows are written."""
        view = surface.view
        key = (tuple(sorted(colours.items())), view.rows, view.columns)
        kept = self._keep(key, lambda: {"canvas": dom.make("canvas", width=view.columns, height=view.rows)})
        if kept.get("letters") is not letters:
            kept["letters"] = letters
            surface.write_pixels(kept["canvas"], letters, colours)
        else:
            for first, end in _bands(self._changed_rows):
                rows = memoryview(letters)[first * view.columns : end * view.columns]
                surface.write_pixels(kept["canvas"], rows, colours, first)
        return kept["canvas"]

    def _strip(
        self, surface: Surface, name: str, figures: "list[Icon | Text | Path]", size: int, side: float
    ) -> Any:
        """Return a canvas with the figures in a row. A zoom draws on the same one, as new ones are slow."""
        kept = self._keep(("strip", name), lambda: {"canvas": dom.make("canvas")})
        sizes: list[object] = [size]
        sizes += [figure.size for figure in figures if isinstance(figure, Text)]
        sizes += [figure.outline for figure in figures if isinstance(figure, Path)]
        if kept.get("sizes") != sizes:
            kept["sizes"] = sizes
            _draw_strip(surface, kept["canvas"], figures, size, side)
        return kept["canvas"]

    def _draw_cells(self, surface: Surface, cells: Cells) -> None:
        picture = self._picture(surface, cells.letters, cells.colours)
        top, left, bottom, right = surface.view.visible()
        in_view = (left, top, right - left, bottom - top)
        surface.use_cells()
        surface.context.imageSmoothingEnabled = surface.view.scale < 2
        surface.context.drawImage(picture, *(in_view + in_view))

    def _draw_outline(self, surface: Surface, shape: Outline) -> None:
        view, context = surface.view, surface.context
        top, left, bottom, right = view.visible()
        # The floor grows into view from beyond its edges.
        box = (max(0, top - 2), max(0, left - 2), min(view.rows, bottom + 2), min(view.columns, right + 2))
        if shape.double_lines is None:
            outer, inner = shape.width * view.scale, 0.0
        else:
            outer, inner = thin_reaches(view.scale, shape.width)
        context.translate(view.left, view.top)
        if shape.is_cut_at_edge:
            context.beginPath()
            context.rect(0, 0, view.columns * view.scale, view.rows * view.scale)
            context.clip()
        for colour, reach in ((shape.colour, outer), ("floor", inner)):
            floor = self._picture(surface, shape.letters, dict.fromkeys(shape.inside, colour))
            draw_grown(context, floor, box, shape.double_lines or (-1, -1), view.scale, reach)
        context.fillStyle = surface.colour("floor")
        for opening in shape.openings:
            context.fillRect(*gap_box(opening, view.scale, inner))

    def _draw_icon(self, surface: Surface, icon: Icon) -> None:
        view = surface.view
        size = round(icon.side * view.scale)
        picture = self._strip(surface, icon.name, [icon], size, icon.side)
        x, y = view.left + icon.x * view.scale, view.top + icon.y * view.scale
        surface.context.drawImage(picture, round(x - size / 2), round(y - size / 2))

    def _draw_stamps(self, surface: Surface, stamps: Stamps) -> None:
        view, order = surface.view, "".join(sorted(stamps.figures))
        figures, size = [stamps.figures[letter] for letter in order], round(stamps.side * view.scale)
        name = order + "".join([figure.words for figure in figures if isinstance(figure, Text)])
        strip = self._strip(surface, name, figures, size, stamps.side)
        top, left, bottom, right = view.visible()
        letters: Any = stamps.letters  # It may be the engine's Uint8Array, as those of `Cells` may.
        first, end = top * view.columns, bottom * view.columns
        is_python = isinstance(letters, (bytes, bytearray))
        rows = js_bytes(memoryview(letters)[first:end]) if is_python else letters.subarray(first, end)
        x, y = view.corner((top, 0))
        smallest = SMALLEST_STAMP * view.ratio
        js.mazeBridge.stamp(
            surface.context, strip, order, rows, view.columns, left, right, x, y, view.scale, size, smallest
        )


def _bands(rows: list[int]) -> list[list[int]]:
    """Join rows that follow each other, and return each band's first row and the row after its last."""
    bands: list[list[int]] = []
    for row in rows:
        if bands and bands[-1][1] == row:
            bands[-1][1] += 1
        else:
            bands.append([row, row + 1])
    return bands


def _draw_path(surface: Surface, shape: Path, path: Any) -> None:
    view, context = surface.view, surface.context
    pixel, thickness = shape.unit / view.scale, shape.width * view.scale
    # A line of an odd number of pixels is sharp only along their middles.
    nudge = round(thickness) % 2 / 2 if shape.is_crisp else 0
    context.setTransform(1 / pixel, 0, 0, 1 / pixel, view.left + nudge, view.top + nudge)
    if shape.fill:
        context.fillStyle = surface.colour(shape.fill)
        context.fill(path)
    if not shape.stroke:
        return
    context.strokeStyle, context.lineCap = surface.colour(shape.stroke), shape.cap
    if thickness > 3 * view.ratio and not shape.is_crisp:
        context.lineJoin = "round"  # It is slow to paint, and would not show on a thinner line.
    # Without a GPU, two strokes of one pixel side by side take a third of the time of one of two.
    is_doubled = shape.is_busy and thickness < 2.1
    if shape.dashes:
        stretch = shape.unit * (2 if is_doubled else 1)
        context.setLineDash(js.Array.of(*[stretch * length for length in shape.dashes]))
    if is_doubled:
        hair = context.lineWidth = 0.99 * pixel
        context.translate(hair / 2, hair / 2)
        context.stroke(path)
        context.translate(-hair, -hair)
    else:
        context.lineWidth = shape.width * shape.unit
    context.stroke(path)


def _draw_strip(
    surface: Surface, strip: Any, figures: "list[Icon | Text | Path]", size: int, side: float
) -> None:
    """Fill a canvas with the figures in a row, each on a square of `size` pixels and `side` cells."""
    strip.width, strip.height = len(figures) * size, size
    pen = strip.getContext("2d")
    pen.strokeStyle, pen.lineWidth, pen.lineJoin = surface.colour("floor"), 2, "round"
    for number, figure in enumerate(figures):
        pen.setTransform(size / ICON_SIDE, 0, 0, size / ICON_SIDE, number * size, 0)
        if isinstance(figure, Path):
            _stamp_path(surface, pen, figure)
            continue
        if isinstance(figure, Text):
            margin = (ICON_SIDE - ICON_SIDE / side) / 2
            _write(surface, pen, figure, ICON_SIDE / side, margin, margin)
            continue
        outline, x, y, font_size = icon_of(figure.name)
        path = js.Path2D.new(outline)
        pen.stroke(path)
        pen.fillStyle = surface.colour(figure.name)
        pen.fill(path)
        letter = surface.icon_letter(figure.name, figure.letter)
        _write(surface, pen, Text(letter, x, y, font_size, "on-mark"), 1, 0, 0)


def _stamp_path(surface: Surface, pen: Any, figure: Path) -> None:
    """Draw a path on its square of a strip, and keep it off the squares beside that."""
    path, unit = js.Path2D.new(figure.outline), figure.unit
    pen.save()
    pen.scale(ICON_SIDE / unit, ICON_SIDE / unit)
    pen.clip(js.Path2D.new(rectangle(0, 0, unit, unit)))
    pen.fillStyle = pen.strokeStyle = surface.colour(figure.fill or figure.stroke)
    pen.lineWidth, pen.lineCap = figure.width * unit, figure.cap
    if figure.fill:
        pen.fill(path)
    else:
        pen.stroke(path)
    pen.restore()


def _use_font(surface: Surface, pen: Any, text: "Text | Numbers", scale: float) -> None:
    pen.fillStyle, pen.textAlign = surface.colour(text.colour), "center"
    pen.font = f"700 {text.size * scale}{FONT}"


def _write(surface: Surface, pen: Any, text: Text, scale: float, left: float, top: float) -> None:
    _use_font(surface, pen, text, scale)
    pen.fillText(text.words, left + text.x * scale, top + text.y * scale)


def _write_numbers(surface: Surface, shape: Numbers) -> None:
    view, context = surface.view, surface.context
    _use_font(surface, context, shape, view.scale)
    context.translate(view.left + shape.x * view.scale, view.top + shape.y * view.scale)
    js.mazeBridge.writeNumbers(context, js_bytes(shape.numbers), view.columns, view.scale, *view.visible())
