"""What Explain paints on the board."""

import math

import js

from solver.drawing.shapes import Cells, Path, Shape
from ui.board.board import Board
from ui.board.painter import Painter
from ui.board.surface import FONT
from ui.board.viewport import Viewport
from ui.parts.explain.evidence import Evidence
from ui.parts.explain.jobs import AnswerReasons, HeatMap, WallsToRemove
from ui.parts.explain.latest_reply import LatestReply
from ui.platform import dom
from ui.platform.timer import Timer

# In CSS pixels: the least side of a crossed-out wall and of a ring, and the width that a digit needs.
SMALLEST_CROSS, SMALLEST_RING = 10, 26
DIGIT_ROOM = 7


class TintLayer:
    """Colours the cells by the letters of a reply's `overlay`."""

    def __init__(
        self, latest: LatestReply[AnswerReasons] | LatestReply[HeatMap], colours: dict[str, str]
    ) -> None:
        self._latest, self._colours = latest, colours
        self._painter = Painter()

    def __call__(self, board: Board) -> None:
        reply = self._latest.reply
        if reply is not None and "overlay" in reply:
            self._painter.paint(board, [Cells(reply["overlay"], self._colours)])


class DistanceLayer:
    """Writes each cell's distance in it, once cells are big enough to hold the longest."""

    def __init__(self, heat: LatestReply[HeatMap]) -> None:
        self._heat = heat

    def __call__(self, board: Board) -> None:
        reply, view, context = self._heat.reply, board.view, board.context
        if reply is None:
            return
        digits = max(2, len(str(reply["farthest"])))
        if view.scale < (digits + 1) * DIGIT_ROOM * view.ratio:
            return
        size = min(view.scale * 1.5 / (digits + 1), 18 * view.ratio)
        context.font = f"{size}{FONT}"
        context.textAlign = "center"
        context.fillStyle = board.colour("text")
        distances = js.Int32Array.new(reply["distances"].buffer, reply["distances"].byteOffset)
        write = context.fillText
        top, left, bottom, right = view.visible()
        for row in range(top, bottom):
            x, y = view.corner((row, left))
            x, y = x + view.scale / 2, y + view.scale / 2 + size * 0.35
            first = row * view.columns
            for number in distances.subarray(first + left, first + right).join(" ").split():
                if number != "-1":
                    write(number, x, y)
                x += view.scale


class WallLayer:
    """Crosses out the walls to remove, large enough to be found on any board."""

    def __init__(self, removal: LatestReply[WallsToRemove]) -> None:
        self._removal = removal
        self._painter = Painter()
        self._shapes: list[Shape] = []  # Kept between paints, since there may be thousands of walls.
        self._made_for: object = None

    def __call__(self, board: Board) -> None:
        reply, view = self._removal.reply, board.view
        if reply is None or not reply["walls"]:
            return
        side = max(1, SMALLEST_CROSS * view.ratio / view.scale)
        if self._made_for != (reply["walls"], view.columns, side):
            self._made_for = reply["walls"], view.columns, side
            middles = [f"M{at % view.columns}.5 {at // view.columns}.5" for at in reply["walls"]]
            self._shapes = _cross_shapes(middles, side, "remove", "on-remove")
        self._painter.paint(board, self._shapes)


class EvidenceLayers:
    """Paints a reply's evidence in two layers: `way` goes under the route, and `signs` over the marks."""

    def __init__(self, reasons: LatestReply[AnswerReasons]) -> None:
        self._reasons = reasons
        self._way_painter, self._sign_painter = Painter(), Painter()

    def way(self, board: Board) -> None:
        """Paint the way: one that the fire cuts as dashes, and any other as a band behind the numbers."""
        evidence, view = self._evidence(), board.view
        if "overlay" in evidence:
            self._way_painter.paint(board, [Cells(evidence["overlay"], {"w": "text"})])
        elif "line" in evidence:
            line, width = evidence["line"], max(0.045, 1.5 * view.ratio / view.scale)
            shapes: list[Shape] = [Path(line, "text", width, dashes=[2.5 * width, 2 * width])]
            if "crossed" not in evidence:
                rim, band = (
                    Path(line, "text", 0.62 + 2 * width, cap="round"),
                    Path(line, "floor", 0.62, cap="round"),
                )
                shapes = [rim, band]
            self._way_painter.paint(board, shapes)

    def signs(self, board: Board) -> None:
        """Ring the cell that the sentences name, and cross out the one where the fire cuts the way."""
        evidence, view = self._evidence(), board.view
        shapes = ring_shapes(evidence["ringed"], view) if "ringed" in evidence else []
        if "crossed" in evidence:
            # In a big cell it leaves room for the time at which the cell catches.
            side = max(0.42, 1.6 * SMALLEST_CROSS * view.ratio / view.scale)
            row, column = divmod(evidence["crossed"], view.columns)
            middle = [f"M{column}.5 {row}.5"]
            shapes += _cross_shapes(middle, side, "text", "floor")
        self._sign_painter.paint(board, shapes)

    def _evidence(self) -> Evidence:
        reply = self._reasons.reply
        return reply["evidence"] if reply is not None and "evidence" in reply else {}


def ring_shapes(cell: int, view: Viewport) -> list[Shape]:
    """Return a ring around a cell, large enough to be found on any board."""
    pixel = view.ratio / view.scale
    radius, width = max(0.68, SMALLEST_RING / 2 * pixel), max(0.06, 2.5 * pixel)
    row, column = divmod(cell, view.columns)
    angles = [math.pi * step / 20 for step in range(40)]
    points = [(column + 0.5 + radius * math.cos(at), row + 0.5 + radius * math.sin(at)) for at in angles]
    ring = "M" + " ".join([f"{x:.3f} {y:.3f}" for x, y in points]) + "z"
    return [Path(ring, "floor", 2 * width), Path(ring, "text", width)]


def _cross_shapes(middles: list[str], side: float, ground: str, ink: str) -> list[Shape]:
    """Return a square with a cross on it at each of these points, which are a path's moves."""
    half, arm = side / 2, side / 5
    box = f"m{-half} {-half}h{side}v{side}h{-side}z"
    cross = f"m{-arm} {-arm}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"
    return [
        Path(box.join(middles) + box, fill=ground),
        Path(cross.join(middles) + cross, ink, side / 9, cap="round"),
    ]


class FreezeLayer:
    """Holds the last picture for a moment after an edit, so that the colours do not blink during a stroke."""

    HOLD_MS = 80

    def __init__(self, board: Board) -> None:
        self._board = board
        self._picture = dom.make("canvas")
        self._timer = Timer(board.repaint)

    def hold(self) -> None:
        if not self._timer.is_running:
            canvas = self._board.canvas
            self._picture.width, self._picture.height = canvas.width, canvas.height
            self._picture.getContext("2d").drawImage(canvas, 0, 0)
            self._timer.start(self.HOLD_MS)

    def release(self) -> None:
        self._timer.stop()

    def __call__(self, board: Board) -> None:
        if self._timer.is_running:
            board.context.globalCompositeOperation = "copy"
            board.context.drawImage(self._picture, 0, 0)
