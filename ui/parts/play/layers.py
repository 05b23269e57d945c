"""What Play paints on the board: the trail, the state of the lever and the exit, the hint and the walker."""

from typing import Any

import js

from solver.rules.classic import EXIT, LEVER, START, STEPS
from ui.board.board import Board
from ui.board.maze_layers import FONT, ICONS, mark_size
from ui.parts.play.game import Game

# On the 24 by 24 square of a mark's icon.
BADGE = "M18.5 12.5a5.5 5.5 0 1 0 .01 0z"
PADLOCK = "M15.9 17.4h5.2v3.8h-5.2zM16.6 17.4v-.9a1.9 1.9 0 0 1 3.8 0v.9h-.9v-.9a1 1 0 0 0-2 0v.9z"
TICK = "M15.3 18.2l1-1 1.5 1.5 3-3.2 1 1-4 4.2z"
WALKER = "M12 4.8a7.2 7.2 0 1 0 .01 0z"
EYES = "M9.4 9.3a1.3 1.7 0 1 0 .01 0zM14.6 9.3a1.3 1.7 0 1 0 .01 0z"
ARROWS = {
    "U": "M12 4l8 8h-5v8H9v-8H4z",
    "D": "M12 20l8-8h-5V4H9v8H4z",
    "L": "M4 12l8 8v-5h8V9h-8V4z",
    "R": "M20 12l-8 8v-5H4V9h8V4z",
}


class TrailLayer:
    """A broad band, so that at the end the best route's thin line can be seen on top of it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._made_for: object = None
        self._path: Any = None

    def __call__(self, board: Board) -> None:
        walk, view, context = self._game.walk, board.view, board.context
        if walk is None or not walk.steps:
            return
        row, column = divmod(walk.sheet.marks[START], walk.sheet.width)
        if self._made_for != (row, column, walk.steps):
            self._made_for = (row, column, walk.steps)
            moves = walk.steps.replace("U", "v-1").replace("D", "v1").replace("L", "h-1").replace("R", "h1")
            self._path = js.Path2D.new(f"M{column}.5 {row}.5{moves}")
        board.use_cells()
        context.lineWidth = max(0.62, 7 * view.ratio / view.scale if view.is_fitted else 0)
        context.lineJoin = context.lineCap = "round"
        context.strokeStyle = board.colour("trail")
        context.stroke(self._path)


class WalkerLayer:
    """Goes over the marks."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._paths: dict[str, Any] = {}

    def __call__(self, board: Board) -> None:
        walk, hint, context = self._game.walk, self._game.hint, board.context
        if walk is None:
            return
        marks = walk.sheet.marks
        context.lineJoin = "round"
        context.lineWidth = 2
        context.strokeStyle = board.colour("floor")
        if not walk.is_exit_open:
            door, baseline, size = ICONS[EXIT]
            self._enter(board, marks[EXIT])
            self._shape(board, door, "shut", "on-mark")
            context.font = f"700 {size}{FONT}"
            context.textAlign = "center"
            context.fillText("E", 11, baseline - 1.5)
            self._shape(board, BADGE, "text", "floor", PADLOCK)
        elif LEVER in marks:
            self._enter(board, marks[LEVER])
            self._shape(board, BADGE, "start", "on-mark", TICK)
        self._enter(board, walk.at)
        self._shape(board, WALKER, "walker", "on-walker", EYES, edge="on-walker")
        if hint is not None and hint in STEPS:
            down, right = STEPS[hint]
            self._enter(board, walk.at)
            context.translate(24 * right, 24 * down)
            self._shape(board, ARROWS[hint], "accent", "accent")

    def _enter(self, board: Board, cell: int) -> None:
        """Draw on a cell's 24 by 24 square, which is never smaller than a mark."""
        view = board.view
        size, (x, y) = mark_size(view), view.corner(divmod(cell, view.columns))
        overhang = (size - view.scale) / 2
        board.context.setTransform(size / 24, 0, 0, size / 24, x - overhang, y - overhang)

    def _shape(
        self, board: Board, outline: str, colour: str, ink: str, detail: str = "", edge: str = "floor"
    ) -> None:
        context = board.context
        for path in (outline, detail):
            if path not in self._paths:
                self._paths[path] = js.Path2D.new(path)
        context.strokeStyle = board.colour(edge)
        context.stroke(self._paths[outline])
        context.fillStyle = board.colour(colour)
        context.fill(self._paths[outline])
        context.fillStyle = board.colour(ink)
        context.fill(self._paths[detail])
