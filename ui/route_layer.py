"""The layer that paints the answer: the route's legs, or what can be reached when there is none."""

import js
from pyscript.ffi import to_js

from solver.route_shape import DENSE, UNIT, arrowheads
from ui.board import Board, Pixels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.sheet import Fields


class RouteLayer:
    """The first leg is a solid line and the second a dashed one. `answer` gives a reply of "core.solve"."""

    def __init__(self, answer: "Callable[[], Fields | None]") -> None:
        self._answer = answer
        self._overlay = Pixels({"*": "reach", "1": "leg-1", "2": "leg-2"})
        self._shown: Fields | None = None
        self._overlay_theme = -1
        self._lines: list[str] = []
        self._paths: dict[int, Any] = {}
        self._arrows: dict[int, Any] = {}
        self._arrow_style = (0, 0.0)

    def __call__(self, board: Board) -> None:
        answer = self._answer()
        if answer is not self._shown:
            self._shown, self._overlay_theme = answer, -1
            self._lines, self._paths, self._arrows = [], {}, {}
        if answer is None:
            return
        pieces = answer.get("pieces", [])
        top, left, bottom, right = [edge * UNIT for edge in board.view.visible()]
        in_view = [
            number
            for number, piece in enumerate(pieces)
            if piece[1] < right and piece[2] < bottom and piece[3] > left and piece[4] > top
        ]
        crowded = board.view.scale < 6 * board.view.ratio and sum(pieces[at][6] for at in in_view) > DENSE
        if answer["failed_leg"] or crowded:
            if self._overlay_theme != board.theme:
                self._overlay_theme = board.theme
                self._overlay.write(board, answer["overlay"])
            self._overlay.draw(board)
        else:
            self._lines = self._lines or answer["lines"].split("\n")
            self._stroke(board, pieces, in_view)

    def _stroke(self, board: Board, pieces: list[list[int]], in_view: list[int]) -> None:
        view, context = board.view, board.context
        pixel = UNIT * view.ratio / view.scale  # One CSS pixel, in the route's units.
        thickness = max(1.1, 2 * pixel)
        spacing = max(2, round(64 * pixel / UNIT), sum(pieces[at][6] for at in in_view) // 60)
        style = (spacing, round(max(3.2, 8 * pixel), 1))
        if style != self._arrow_style:
            self._arrow_style, self._arrows = style, {}
        board.use_cells(UNIT)
        context.lineWidth = thickness
        context.lineJoin = "round" if thickness > 3 * pixel else "miter"  # Round is slow to paint.
        leg = -1
        for number in in_view:
            if pieces[number][0] != leg:
                leg = pieces[number][0]
                context.strokeStyle = context.fillStyle = board.colour(f"leg-{leg + 1}")
                context.setLineDash(to_js([thickness * 1.8, thickness] if leg else []))
            if number not in self._paths:
                self._paths[number] = js.Path2D.new("M" + self._lines[number])
            if number not in self._arrows:
                self._arrows[number] = js.Path2D.new(
                    arrowheads(self._lines[number], pieces[number][5], style[0], style[1], pieces[number][6])
                )
            context.stroke(self._paths[number])
            context.fill(self._arrows[number])
