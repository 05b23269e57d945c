"""The canvas: its size, its colours, and painting its layers once a frame."""

from collections.abc import Callable
from typing import Any, TypeAlias

import js

from solver.rules import rulebook
from ui.board.viewport import Viewport
from ui.editing.maze_data import MazeData
from ui.platform import dom
from ui.platform.memory import js_bytes
from ui.platform.signals import Signal

Layer: TypeAlias = Callable[["Board"], None]


class Board:
    """`layers` are painted in order, each given the board."""

    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.context = canvas.getContext("2d")
        self.view = Viewport()
        self.layers: list[Layer] = []
        self._instead: list[Layer] | None = None
        self.theme = 0  # Goes up when the colours change, so that layers know to drop what they keep.
        self.painted = Signal()
        self._colours: dict[str, str] = {}
        self._place: list[float] = []
        self._frame = 0
        self._on_frame = lambda _: self.paint()
        self.measure()
        js.ResizeObserver.new(lambda *_: self._resized()).observe(canvas)
        dom.on(js.window, "themechange", lambda _: self.restyle())
        # A browser that resets its graphics wipes every canvas, those that the layers keep too.
        dom.on(canvas, "contextrestored", lambda _: self.restyle())
        self._watch_ratio()

    def colour(self, name: str) -> str:
        """The value of one of the style sheet's custom properties."""
        if name not in self._colours:
            self._colours[name] = js.getComputedStyle(dom.root).getPropertyValue("--" + name).strip()
        return self._colours[name]

    def look(self) -> object:
        """A value that differs whenever the same maze would be painted otherwise."""
        view = self.view
        place = (view.left, view.top, view.scale, view.rows, view.columns, view.rim)
        return place, view.width, view.height, view.ratio, self.theme

    def palette(self, colours: dict[str, str]) -> str:
        return " ".join([letter + self.colour(name) for letter, name in colours.items()])

    def thumbnail(self, maze: MazeData) -> Any:
        """A new canvas with a pixel for each cell of a small maze, in this board's colours."""
        canvas = dom.make(
            "canvas", class_="thumbnail", width=maze["width"], height=maze["height"], aria_hidden="true"
        )
        canvas.cells, canvas.rules = bytes(maze["cells"]).decode(), maze["rules"]  # For another theme.
        self._colour_in(canvas)
        return canvas

    def _colour_in(self, thumbnail: Any) -> None:
        colours = {"O": "floor", "X": "wall", "*": "leg-2"}
        for piece in rulebook(thumbnail.rules).pieces.values():
            colours.setdefault(chr(piece.letter), piece.name if piece.is_mark else "under-" + piece.name)
        js.mazeBridge.writePixels(thumbnail, js_bytes(thumbnail.cells), 0, self.palette(colours))

    def point(self, event: Any) -> tuple[float, float]:
        """Where an event happened, in the canvas's pixels."""
        box, ratio = self.canvas.getBoundingClientRect(), self.view.ratio
        return (event.clientX - box.left) * ratio, (event.clientY - box.top) * ratio

    def use_cells(self, unit: int = 1) -> None:
        """Draw in cells, or in 1/unit of a cell, from the maze's corner, until the layer ends."""
        view = self.view
        self.context.setTransform(view.scale / unit, 0, 0, view.scale / unit, view.left, view.top)

    def show_instead(self, layers: list[Layer] | None) -> None:
        """Paint a tab's layers in place of the board's own, until this is called with None."""
        self._instead = layers
        self.repaint()

    def repaint(self) -> None:
        if not self._frame:
            self._frame = js.requestAnimationFrame(self._on_frame)

    def paint(self) -> None:
        if self._frame:
            js.cancelAnimationFrame(self._frame)
            self._frame = 0
        view = self.view
        self.context.clearRect(0, 0, view.width, view.height)
        for layer in self._instead or self.layers:
            self.context.save()
            layer(self)
            self.context.restore()
        # For scripts and tests: the maze's corner and a cell's side, in CSS pixels.
        place = [view.left / view.ratio, view.top / view.ratio, view.scale / view.ratio]
        if place != self._place:
            self._place = place
            self.canvas.setAttribute("data-view", " ".join([str(number) for number in place]))
        self.painted.emit()

    def measure(self) -> bool:
        """Take the size that the layout gives the canvas. Whether that is a change."""
        box, ratio = self.canvas.getBoundingClientRect(), js.devicePixelRatio
        size = max(1, round(box.width * ratio)), max(1, round(box.height * ratio)), ratio
        if size == (self.view.width, self.view.height, self.view.ratio):
            return False
        self.canvas.width, self.canvas.height = size[0], size[1]
        self.view.resize(*size)
        return True

    def _resized(self) -> None:
        if self.measure():
            self.paint()

    def _watch_ratio(self) -> None:
        """Notice a move to a screen of another density, which need not change the canvas's box."""

        def changed(_: Any) -> None:
            self._resized()
            self._watch_ratio()

        dom.on(js.matchMedia(f"(resolution: {js.devicePixelRatio}dppx)"), "change", changed, once=True)

    def restyle(self) -> None:
        self._colours = {}
        self.theme += 1
        for thumbnail in dom.each("canvas.thumbnail"):
            self._colour_in(thumbnail)
        self.repaint()


class Pixels:
    """A picture of one pixel a cell, which the board scales up in one call however big the maze is."""

    def __init__(self, colours: dict[str, str]) -> None:
        """`colours` gives each letter a custom property's name. Other letters are transparent."""
        self.colours = colours
        self.canvas = dom.make("canvas")
        self._size = (0, 0)

    def write(self, board: Board, letters: Any, first_row: int = 0) -> None:
        """Set whole rows from their letters: a string, bytes, or a Uint8Array from the engine."""
        size = board.view.columns, board.view.rows
        if size != self._size:
            self.canvas.width, self.canvas.height = self._size = size
        js.mazeBridge.writePixels(self.canvas, js_bytes(letters), first_row, board.palette(self.colours))

    def draw(self, board: Board) -> None:
        top, left, bottom, right = board.view.visible()
        wide, tall = right - left, bottom - top
        board.use_cells()
        board.context.imageSmoothingEnabled = board.view.scale < 2
        board.context.drawImage(self.canvas, left, top, wide, tall, left, top, wide, tall)
