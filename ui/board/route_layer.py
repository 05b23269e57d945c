"""The layer that paints the answer: the route's legs, or what can be reached when there is none."""

from collections.abc import Callable
from typing import Any

import js

from solver.drawing.route_lines import UNIT, arrowheads, leg_colour, leg_dashes
from solver.drawing.route_shape import DENSE, LONG, Piece, RouteShape
from ui.board.board import Board, Pixels
from ui.board.mark_layer import mark_size
from ui.board.maze_layers import FONT

MOST_ARROWS = 60


def paint_signs(board: Board, outlines: str, colour: str, edge: str) -> None:
    """Small shapes along a route, such as the cracks in broken walls. The board must be in its units."""
    if outlines:
        path, context = js.Path2D.new(outlines), board.context
        context.fillStyle, context.strokeStyle = board.colour(colour), board.colour(edge)
        context.setLineDash(js.Array.new())
        context.lineWidth = 0.6
        context.fill(path)
        context.stroke(path)


class _Paths:
    """A piece of the route as the canvas wants it."""

    def __init__(self, line: str) -> None:
        self.line = js.Path2D.new("M" + line)
        self._points = line
        self._style: object = None
        self._arrows: Any = None

    def arrows(self, before: int, every: int, size: float) -> Any:
        if self._style != (before, every, size):
            self._style = (before, every, size)
            self._arrows = js.Path2D.new(arrowheads(self._points, before, every, size))
        return self._arrows


class RouteLayer:
    """The first leg is a solid line, and those after it differ in their colours and their dashes."""

    def __init__(self, shape: Callable[[], RouteShape | None]) -> None:
        self._shape = shape
        self._overlay = Pixels({"*": "reach", "1": "leg-1", "2": "leg-2"})
        self._shown: RouteShape | None = None
        self._overlay_theme = -1
        self._lines: list[str] = []
        # By a piece's line, since an edit often leaves a whole leg as it was.
        self._paths: dict[str, _Paths] = {}

    def __call__(self, board: Board) -> None:
        shape = self._shape()
        if shape is not self._shown:
            self._shown, self._overlay_theme = shape, -1
            self._lines = []
        if shape is None:
            return
        pieces = shape["pieces"]
        top, left, bottom, right = [edge * UNIT for edge in board.view.visible()]
        in_view = [
            number
            for number, piece in enumerate(pieces)
            if piece["left"] < right
            and piece["top"] < bottom
            and piece["right"] > left
            and piece["bottom"] > top
        ]
        moves = sum([pieces[at]["moves"] for at in in_view])
        crowded = board.view.scale < 6 * board.view.ratio and moves > DENSE
        if shape["overlay"] is not None and (crowded or not pieces):
            if self._overlay_theme != board.theme:
                self._overlay_theme = board.theme
                self._overlay.write(board, shape["overlay"])
            self._overlay.draw(board)
        else:
            if not self._lines:
                self._lines = shape["lines"].split("\n")
                self._paths = {line: self._paths[line] for line in self._lines if line in self._paths}
            board.use_cells(UNIT)
            paint_signs(board, shape["cracks"], "crack", "wall")
            self._stroke(board, pieces, in_view, moves)
            paint_signs(board, shape["stops"], "floor", "text")

    def leg_numbers(self, board: Board) -> None:
        """A layer of its own, since they lie over the marks."""
        shape, view, context = self._shape(), board.view, board.context
        radius = max(6.5 * view.ratio, mark_size(view) * 0.17)
        for leg, cell in enumerate(shape["ends"] if shape else ()):
            if cell is not None:
                (x, y), aside = view.corner(cell), max(radius * 1.4, mark_size(view) / 2 - radius * 0.7)
                x, y = x + view.scale / 2 + aside, y + view.scale / 2 - aside
                context.beginPath()
                context.arc(x, y, radius, 0, 7)
                context.fillStyle, context.strokeStyle = board.colour(leg_colour(leg)), board.colour("floor")
                context.lineWidth = 2 * view.ratio
                context.stroke()
                context.fill()
                context.fillStyle, context.textAlign = board.colour("on-mark"), "center"
                context.font = f"700 {radius * 1.35}{FONT}"
                context.fillText(str(leg + 1), x, y + radius * 0.48, radius * 1.7)

    def _stroke(self, board: Board, pieces: list[Piece], in_view: list[int], moves: int) -> None:
        view, context = board.view, board.context
        pixel = UNIT * view.ratio / view.scale  # One CSS pixel, in the route's units.
        thickness = max(1.1, 2 * pixel)
        spacing, head = max(2, round(64 * pixel / UNIT)), round(max(3.2, 8 * pixel), 1)
        # Without a GPU, two strokes of one pixel side by side take a third of the time of one of two.
        is_doubled = moves > LONG and thickness * view.scale / UNIT < 2.1
        dot = 0.99 * UNIT / view.scale
        dash = thickness * (2 if is_doubled else 1)
        context.lineWidth = dot if is_doubled else thickness
        context.lineJoin = "round" if thickness > 3 * pixel else "miter"  # Round is slow to paint.
        leg = -1
        for number in in_view:
            piece, line = pieces[number], self._lines[number]
            if piece["leg"] != leg:
                leg = piece["leg"]
                context.strokeStyle = context.fillStyle = board.colour(leg_colour(leg))
                context.setLineDash(js.Array.of(*[dash * part for part in leg_dashes(leg)]))
            paths = self._paths[line] = self._paths.get(line) or _Paths(line)
            if is_doubled:
                context.translate(dot / 2, dot / 2)
                context.stroke(paths.line)
                context.translate(-dot, -dot)
                context.stroke(paths.line)
                context.translate(dot / 2, dot / 2)
            else:
                context.stroke(paths.line)
            every = max(spacing, piece["moves"] * len(in_view) // MOST_ARROWS)
            context.fill(paths.arrows(piece["before"], every, head))
