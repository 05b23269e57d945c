"""Draws shapes as SVG. The file has no ids, styles or scripts, so several can stand in one page."""

import re
from collections.abc import Iterator
from copy import copy
from html import escape
from itertools import groupby, pairwise

from solver.drawing.drawings import Drawing, stamped, stamped_paths, texts_of
from solver.drawing.look import ICON_PEN, ICON_SIDE, icon_design
from solver.drawing.shapes import (
    Arrowheads,
    Cells,
    Icon,
    Numbers,
    Outline,
    Path,
    Shape,
    Stamps,
    Text,
    rectangle,
)
from solver.drawing.wall_lines import lines_of
from solver.export.polylines import polylines
from solver.flood import mask_of

# XML readers limit the length of an attribute.
_ROWS_IN_A_PATH, _LINES_IN_A_PATH, _STAMPS_IN_A_PATH = 64, 20_000, 2000


def write_svg(drawing: Drawing) -> bytes:
    """Return the SVG file of a drawing."""
    width, height = drawing.right - drawing.left, drawing.bottom - drawing.top
    attributes = f'viewBox="{drawing.left:g} {drawing.top:g} {width:g} {height:g}" role="img"'
    if drawing.scale:
        attributes += f' width="{round(width * drawing.scale)}" height="{round(height * drawing.scale)}"'
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>']
    if drawing.title:
        parts.append(f"<title>{escape(drawing.title)}</title>")
    paper = Path(rectangle(drawing.left, drawing.top, drawing.right, drawing.bottom), fill="paper")
    # Faded shapes that follow each other fade as one, so that they do not show through each other.
    for opacity, shapes in groupby([paper, *drawing.shapes], key=lambda shape: shape.opacity):
        elements = [element for shape in shapes for element in _elements(shape, drawing)]
        parts += [f'<g opacity="{opacity}">', *elements, "</g>"] if opacity < 1 else elements
    return "\n".join([*parts, "</svg>\n"]).encode()


def _elements(shape: Shape, drawing: Drawing) -> Iterator[str]:
    colours = drawing.colours
    match shape:
        case Path() if shape.outline:
            yield _path(shape, colours)
        case Arrowheads():
            yield from _elements(shape.path(), drawing)
        case Cells():
            yield from _cells(shape, drawing)
        case Outline():
            yield from _outline(shape, drawing)
        case Icon():
            yield _icon(shape, colours)
        case Text():
            yield _text([shape], colours)
        case Numbers():
            yield from _numbers(shape, drawing)
        case Stamps():
            yield from _stamps(shape, drawing)


def _path(path: Path, colours: dict[str, str]) -> str:
    attributes = [f'd="{path.outline}"', f'fill="{colours[path.fill] if path.fill else "none"}"']
    if path.unit != 1:
        attributes.append(f'transform="scale({1 / path.unit:g})"')
    if path.stroke:
        attributes.append(f'stroke="{colours[path.stroke]}" stroke-width="{path.width * path.unit:g}"')
        attributes.append(
            f'stroke-linecap="{path.cap}" stroke-linejoin="{"miter" if path.is_crisp else "round"}"'
        )
    if path.dashes:
        attributes.append(f'stroke-dasharray="{" ".join(f"{dash * path.unit:g}" for dash in path.dashes)}"')
    return f"<path {' '.join(attributes)}/>"


def _cells(cells: Cells, drawing: Drawing) -> Iterator[str]:
    """Yield each run of cells as a line one cell thick, which takes half the bytes of a rectangle."""
    width = drawing.columns
    for letter, colour in cells.colours.items():
        if ord(letter) not in cells.letters:
            continue
        mask = mask_of(cells.letters, letter.encode())
        rows = [_runs(mask[at : at + width], at // width) for at in range(0, len(mask), width)]
        yield f'<g stroke="{drawing.colours[colour]}" shape-rendering="crispEdges">'
        yield from _in_paths([row for row in rows if row], _ROWS_IN_A_PATH)
        yield "</g>"


def _runs(mask: bytearray, row: int) -> str:
    commands, pen = [], 0
    for run in re.finditer(b"\1+", mask):
        left, right = run.span()
        commands.append(f"m{left - pen} 0h{right - left}" if pen else f"M{left} {row}.5h{right - left}")
        pen = right
    return "".join(commands)


def _outline(outline: Outline, drawing: Drawing) -> Iterator[str]:
    lines = [
        f"M{left:g} {top:g}" + (f"v{bottom - top:g}" if bottom > top else f"h{right - left:g}")
        for left, top, right, bottom in lines_of(outline, drawing.columns)
    ]
    stroke = f'stroke="{drawing.colours[outline.colour]}" stroke-width="{outline.width:g}"'
    yield f'<g fill="none" {stroke} stroke-linecap="square">'
    yield from _in_paths(lines, _LINES_IN_A_PATH)
    yield "</g>"


def _in_paths(outlines: list[str], most: int) -> Iterator[str]:
    for first in range(0, len(outlines), most):
        yield f'<path d="{"".join(outlines[first : first + most])}"/>'


def _stamps(stamps: Stamps, drawing: Drawing) -> Iterator[str]:
    for path, cells in stamped_paths(stamps, drawing.columns):
        yield from _repeated(path, cells, drawing.colours)
    texts = []
    for figure in stamped(stamps, drawing.columns):
        if isinstance(figure, Text) and len(figure.words) == 1:
            texts.append(figure)
        else:
            yield from _elements(figure, drawing)
    # One element can place each letter of a row, which saves most of the bytes.
    for _, row in groupby(sorted(texts, key=_line_and_look), key=_line_and_look):
        yield _text(list(row), drawing.colours)


def _repeated(path: Path, cells: list[tuple[int, int]], colours: dict[str, str]) -> Iterator[str]:
    """Yield a path once on each of these cells. It is written in relative steps, so many share an element."""
    steps, pen = "", (0.0, 0.0)
    for line in polylines(path.outline):
        moves = [f"{to_x - x:.3g} {to_y - y:.3g}" for (x, y), (to_x, to_y) in pairwise([pen, *line])]
        is_closed = line[0] == line[-1]
        steps, pen = steps + "m" + " ".join(moves) + ("z" if is_closed else ""), line[-1]
    for first in range(0, len(cells), _STAMPS_IN_A_PATH):
        several, places = copy(path), cells[first : first + _STAMPS_IN_A_PATH]
        several.outline = "".join(f"M{column * path.unit} {row * path.unit}{steps}" for row, column in places)
        yield _path(several, colours)


def _numbers(numbers: Numbers, drawing: Drawing) -> Iterator[str]:
    yield f"<g {_font(numbers.size, drawing.colours[numbers.colour])}>"
    for text in texts_of(numbers, drawing.columns):
        yield f'<text x="{round(text.x, 2):g}" y="{round(text.y, 2):g}">{text.words}</text>'
    yield "</g>"


def _font(size: float, colour: str) -> str:
    face = 'font-family="sans-serif" font-weight="600" text-anchor="middle"'
    return f'font-size="{size:g}" {face} fill="{colour}"'


def _line_and_look(text: Text) -> tuple[float, float, str]:
    return text.y, text.size, text.colour


def _text(texts: list[Text], colours: dict[str, str]) -> str:
    """Return one SVG element for a text, or for several single letters that differ only in their x."""
    places, first = " ".join(f"{round(text.x, 2):g}" for text in texts), texts[0]
    return (
        f'<text x="{places}" y="{first.y:g}" {_font(first.size, colours[first.colour])}>'
        f"{escape(''.join(text.words for text in texts))}</text>"
    )


def _icon(icon: Icon, colours: dict[str, str]) -> str:
    design, half = icon_design(ord(icon.letter)), icon.side / 2
    strokes = "".join("M" + " ".join(f"{x:g} {y:g}" for x, y in stroke) for stroke in design.strokes)
    return (
        f'<g transform="translate({icon.x - half:g} {icon.y - half:g}) scale({icon.side / ICON_SIDE:.5f})">'
        f'<path d="{design.outline}" fill="{colours[icon.name]}"/>'
        f'<path d="{strokes}" fill="none" stroke="{colours["on-mark"]}" stroke-width="{ICON_PEN}"'
        ' stroke-linecap="round" stroke-linejoin="round"/></g>'
    )
