"""The boards of Watch: the page's own, and beside it a twin for each further pane."""

import js

from ui.board.board import Board, Layer
from ui.board.scene import Scene
from ui.board.viewport import GUTTER_TOP
from ui.editing.editor import Editor
from ui.parts.watch.feed import StrategyFeed
from ui.parts.watch.magnifier import Magnifier
from ui.parts.watch.pane import Pane
from ui.parts.watch.playback import WatchFrame
from ui.parts.watch.twin import TwinBoard
from ui.platform import dom
from ui.platform.texts import texts
from ui.stepping.overlays import sight

# What a board's caption and axes take, in CSS pixels.
SURROUND = (42, 56)


class Boards:
    """Lays out a board for each pane of the feed's frame. The layer `mark` is painted on top of each."""

    def __init__(self, editor: Editor, board: Board, scene: Scene, feed: StrategyFeed, mark: Layer) -> None:
        self._editor, self._board, self._scene = editor, board, scene
        self._feed, self._mark, self._magnifier = feed, mark, Magnifier(board)
        self._grid = dom.element("watch-boards")
        self._figures = dom.each("figure", self._grid)
        self._twins: list[TwinBoard] = []
        self._count = 1
        self._own_layers = self._layers(0)
        self._followed: object = None
        board.canvas.before(self._grid)
        board.painted.connect(self._painted)
        js.ResizeObserver.new(lambda *_: js.requestAnimationFrame(lambda _: self._arrange())).observe(
            self._grid
        )

    def show(self) -> None:
        self._figures[0].append(self._board.canvas)
        self._grid.hidden = False
        self._board.show_instead(self._own_layers)

    def hide(self) -> None:
        self._grid.before(self._board.canvas)
        self._grid.hidden = True

    def magnify(self, is_on: bool) -> None:
        """Turn the larger numbers and lines of a presentation on or off."""
        self._magnifier.is_on = is_on
        self._board.view.fit()
        self._board.repaint()

    def refresh(self) -> None:
        """Show the feed's frame. With no frame the boards stay as they lie, so none moves under a stroke."""
        frame = self._feed.frame
        self._grid.removeAttribute("data-step")
        if frame is not None:
            self._grid.setAttribute("data-step", str(frame["step"]))
            panes = frame["panes"]
            for index in range(len(self._twins) + 1, len(panes)):
                self._twins.append(
                    TwinBoard(self._board, self._figures[index].lastElementChild, self._layers(index))
                )
            for index, pane in enumerate(panes):
                words = [texts("watch.name_" + pane["name"])] if len(frame["runs"]) > 1 else []
                words += [texts(key, **values) for key, values in pane["caption"]]
                self._figures[index].firstElementChild.textContent = " · ".join(words)
            if len(panes) != self._count:
                self._count = len(panes)
                self._arrange()
            self._follow_search(frame)
        elif self._feed.unfit:
            self._count, self._figures[0].firstElementChild.textContent = 1, ""
            self._arrange()
        self._board.repaint()

    def _follow_search(self, frame: WatchFrame) -> None:
        """Keep the current cell in view of someone who has zoomed in, but let them look elsewhere."""
        moved, self._followed = frame["step"] != self._followed, frame["step"]
        if moved and not self._feed.by_layers:
            for pane in frame["panes"]:
                if pane["name"] == frame["runs"][0]["name"] and pane["current"] is not None:
                    self._board.view.reveal(pane["current"])

    def _layers(self, index: int) -> list[Layer]:
        pane = Pane(self._editor, self._feed, index)
        above = [pane.focus_layer, pane.number_layer, self._mark]
        return self._magnifier.around(self._scene.layers([pane.route_layer], pane.tint_layer, above))

    def _arrange(self) -> None:
        """Lay the boards in as many columns as makes their cells largest."""
        maze, count = self._editor.maze, self._count
        wide, tall = self._grid.clientWidth, self._grid.clientHeight

        def cell_size(columns: int) -> float:
            across, down = wide / columns - SURROUND[0], tall / -(-count // columns) - SURROUND[1]
            return float(min(across / maze.width, down / maze.height))

        for index, figure in enumerate(self._figures):
            figure.hidden = index >= count
        self._grid.style.setProperty("--columns", str(max(range(count, 0, -1), key=cell_size)))

    def _painted(self) -> None:
        if self._grid.hidden:
            return
        for twin in self._twins[: self._count - 1]:
            twin.board.paint()
        view = self._board.view
        # A caption stays with its maze, which is centred on its canvas.
        drop = (view.top - view.rim * view.scale) / view.ratio - GUTTER_TOP * self._magnifier.factor
        self._grid.style.setProperty("--drop", f"{max(0, int(drop))}px")
        self._feed.look(sight(view, self._count))
