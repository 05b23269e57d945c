"""The boards of Watch: the page's own, and beside it a twin for each further pane."""

import js

from ui import browser
from ui.axes_layer import AxesLayer
from ui.board import Board
from ui.maze_layers import GridLayer
from ui.viewport import GUTTER_TOP
from ui.watch.feed import Feed
from ui.watch.pane import Pane, sight
from ui.watch.twin import Twin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.page import Page
    from ui.sheet import Fields

# What a board's caption and axes take, in CSS pixels.
SURROUND = (42, 56)


class Boards:
    def __init__(self, page: "Page", feed: Feed) -> None:
        self._page = page
        self._feed = feed
        self._grid = browser.element("watch-boards")
        self._figures = browser.each("figure", self._grid)
        self._twins: list[Twin] = []
        self._count = 1
        self._own_layers = self._layers(0)
        self._usual_layers: list[Callable[[Board], None]] | None = None
        self._followed: object = None
        page.board.canvas.before(self._grid)
        page.board.painted.connect(self._painted)
        js.ResizeObserver.new(lambda *_: js.requestAnimationFrame(lambda _: self._arrange())).observe(
            self._grid
        )

    def show(self) -> None:
        board = self._page.board
        self._usual_layers, board.layers = board.layers, self._own_layers
        self._figures[0].append(board.canvas)
        self._grid.hidden = False
        board.repaint()

    def hide(self) -> None:
        board = self._page.board
        if self._usual_layers is not None:
            board.layers, self._usual_layers = self._usual_layers, None
        self._grid.before(board.canvas)
        self._grid.hidden = True
        board.repaint()

    def refresh(self) -> None:
        """With no frame the boards stay as they lie, so that none moves under a stroke."""
        page, frame = self._page, self._feed.frame
        if frame is not None:
            panes = frame["panes"]
            for index in range(len(self._twins) + 1, len(panes)):
                self._twins.append(
                    Twin(page.board, self._figures[index].lastElementChild, self._layers(index))
                )
            for index, pane in enumerate(panes):
                words = [page.texts("watch.name_" + pane["name"])] if len(frame["runs"]) > 1 else []
                if pane["layer"] is not None:
                    words.append(page.texts("watch.pulled" if pane["layer"] else "watch.not_pulled"))
                self._figures[index].firstElementChild.textContent = " · ".join(words)
            if len(panes) != self._count:
                self._count = len(panes)
                for twin in self._twins:
                    twin.blank()
                self._arrange()
            self._follow_search(frame)
        page.board.repaint()

    def _follow_search(self, frame: "Fields") -> None:
        """Keep the current cell in view of someone who has zoomed in, but let them look elsewhere."""
        moved, self._followed = frame["step"] != self._followed, frame["step"]
        if moved and self._page.editor.sheet.is_small:
            for pane in frame["panes"]:
                if pane["name"] == frame["runs"][0]["name"] and pane["current"] is not None:
                    self._page.board.view.reveal(pane["current"])

    def _layers(self, index: int) -> "list[Callable[[Board], None]]":
        page = self._page
        pane = Pane(page.editor, self._feed, index)
        return [
            page.ground_layer.cells,
            pane.tint_layer,
            GridLayer(),
            pane.route_layer,
            page.mark_layer,
            pane.focus_layer,
            pane.number_layer,
            page.cursor.layer,
            AxesLayer(),
        ]

    def _arrange(self) -> None:
        """Lay the boards in as many columns as makes their cells largest."""
        sheet, count = self._page.editor.sheet, self._count
        wide, tall = self._grid.clientWidth, self._grid.clientHeight

        def cell_size(columns: int) -> float:
            across, down = wide / columns - SURROUND[0], tall / -(-count // columns) - SURROUND[1]
            return float(min(across / sheet.width, down / sheet.height))

        for index, figure in enumerate(self._figures):
            figure.hidden = index >= count
        self._grid.style.setProperty("--columns", str(max(range(count, 0, -1), key=cell_size)))

    def _painted(self) -> None:
        if self._usual_layers is None:
            return
        for twin in self._twins[: self._count - 1]:
            twin.paint()
        view = self._page.board.view
        # A caption stays with its maze, which is centred on its canvas.
        self._grid.style.setProperty("--drop", f"{max(0, int(view.top / view.ratio) - GUTTER_TOP)}px")
        seen = sight(view, self._count)
        if seen != self._feed.sight:
            self._feed.sight = seen
            self._feed.ask()
