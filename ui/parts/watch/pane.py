"""The layers that paint one pane of a frame: a search, or one layer of it, on one board."""

from pyscript.ffi import to_js

from solver.drawing.route_shape import RouteShape
from solver.rules.classic import OPEN, WALL
from ui.board.board import Board, Pixels
from ui.board.maze_layers import FONT
from ui.board.route_layer import RouteLayer
from ui.board.viewport import Viewport
from ui.editing.editor import Editor
from ui.parts.watch.feed import Feed
from ui.parts.watch.pane_view import PaneFrame, Sight

COLOURS = {
    "v": "watch-visited",
    "w": "watch-broken",
    "f": "watch-frontier",
    "g": "watch-from-goal",
    "1": "leg-1",
    "2": "leg-2",
}
# In CSS pixels.
SMALLEST_NUMBERED_CELL = 14
ROOMY_CELL = 36
SMALLEST_FONT = 7.5
# Each costs a canvas call or two.
MOST_NUMBERS = 1800


def sight(view: Viewport, panes: int) -> Sight:
    """The cells that have room for their distances, and by how many cells to widen the frontier."""
    top, left, bottom, right = view.visible()
    fits = view.scale >= SMALLEST_NUMBERED_CELL * view.ratio
    are_few = (bottom - top) * (right - left) * panes <= MOST_NUMBERS
    window = [top, left, bottom, right] if fits and are_few else [0, 0, 0, 0]
    return {"window": window, "spread": min(4, int(view.ratio / view.scale))}


class Pane:
    def __init__(self, editor: Editor, feed: Feed, index: int) -> None:
        self._editor = editor
        self._feed = feed
        self._index = index
        self._pixels = Pixels(COLOURS)
        self._written: PaneFrame | None = None
        self._theme = 0
        self.route_layer = RouteLayer(self._route)

    def _pane(self) -> PaneFrame | None:
        frame = self._feed.frame
        return frame["panes"][self._index] if frame and self._index < len(frame["panes"]) else None

    def _route(self) -> RouteShape | None:
        pane = self._pane()
        return self._feed.routes.get(self._index) if pane and pane["has_route"] else None

    def tint_layer(self, board: Board) -> None:
        pane = self._pane()
        if pane is None:
            return
        if pane is not self._written or self._theme != board.theme:
            self._written, self._theme = pane, board.theme
            self._pixels.write(board, pane["picture"])
        self._pixels.draw(board)

    def number_layer(self, board: Board) -> None:
        pane = self._pane()
        if pane is None or not pane["labels"]:
            return
        view = board.view
        labels = [label.split() for label in pane["labels"].split(",")]
        digits = max(2, max([len(label[2]) for label in labels]))
        size = min(view.scale * 0.56, view.scale * 1.4 / digits, 10 * view.ratio + view.scale * 0.12)
        if size < SMALLEST_FONT * view.ratio:
            return
        sheet = self._editor.sheet
        # Where a piece or the route is in its way, the number moves to the corner if there is room.
        all_aside = pane["has_route"] and view.scale >= ROOMY_CELL * view.ratio
        groups: dict[tuple[bool, bool], list[list[str]]] = {}
        for label in labels:
            is_taken = sheet.cells[int(label[0]) * sheet.width + int(label[1])] not in (OPEN, WALL)
            groups.setdefault((all_aside or is_taken, label[3] == "1"), []).append(label)
        for (aside, is_waiting), group in groups.items():
            _write_numbers(board, group, size, aside, is_waiting, aside or pane["has_route"])

    def focus_layer(self, board: Board) -> None:
        """A solid ring on the current cell, and a dashed one on the cell that has just been found."""
        pane = self._pane()
        if pane is None:
            return
        view, context = board.view, board.context
        size = max(view.scale, 9 * view.ratio)
        thickness = context.lineWidth = max(2 * view.ratio, min(3.5 * view.ratio, size / 14))
        context.strokeStyle = board.colour("watch-current")
        for cell, dashes in ((pane["found"], [thickness * 1.5, thickness]), (pane["current"], [])):
            if cell is not None:
                x, y = view.corner(cell)
                inset = (view.scale - size + thickness) / 2
                context.setLineDash(to_js(dashes))
                context.strokeRect(x + inset, y + inset, size - thickness, size - thickness)


def _write_numbers(
    board: Board, labels: list[list[str]], size: float, aside: bool, bold: bool, with_halo: bool
) -> None:
    """The frontier's numbers are bold, so that it differs in more than colour."""
    view, context, scale = board.view, board.context, board.view.scale
    if aside:
        size = max(SMALLEST_FONT * view.ratio, size * 0.75)
        left, top = view.left + scale * 0.96, view.top + scale * 0.95
    else:
        left, top = view.left + scale / 2, view.top + scale / 2 + size * 0.36
    context.font = f"{800 if bold else 400} {size}{FONT}"
    context.textAlign = "right" if aside else "center"
    context.lineJoin = "round"
    context.lineWidth = size * 0.3
    context.fillStyle = board.colour("text")
    context.strokeStyle = board.colour("watch-frontier" if bold else "watch-visited")
    for row, column, distance, _ in labels:
        x, y = left + int(column) * scale, top + int(row) * scale
        if with_halo:
            context.strokeText(distance, x, y)
        context.fillText(distance, x, y)
