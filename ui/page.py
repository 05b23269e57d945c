"""The services that every part of the page shares."""

from ui import browser
from ui.answers import Answers
from ui.axes_layer import AxesLayer
from ui.board import Board
from ui.commands import Commands
from ui.cursor import Cursor
from ui.documents import BLANK, Documents
from ui.downloads import Downloads
from ui.editor import Editor
from ui.engine import Engine
from ui.ground_layer import GroundLayer
from ui.maze_layers import CellLayer, MarkLayer
from ui.notices import Notices
from ui.parts import Parts
from ui.route_layer import RouteLayer
from ui.share import Share
from ui.sheet import Sheet
from ui.signals import Signal
from ui.tabs import Tabs
from ui.texts import Texts
from ui.waits import Waits

# On a small maze the board waits this long for the route, so that the route does not blink.
ROUTE_WAIT_MS = 40


class Page:
    """`mode` is "play" in that tab, and otherwise "edit", or "embed" inside someone else's page."""

    def __init__(self) -> None:
        self.mode = browser.attribute(browser.root, "data-mode") or "edit"
        self.is_embed = self.mode == "embed"
        self.mode_changed = Signal()
        self.address = browser.Address()
        self.storage = browser.Storage(writable=not self.is_embed)
        self.texts = Texts(self.storage)
        self.notices = Notices(self.texts)
        self.engine = Engine(self.notices.report)
        self.waits = Waits(self.engine, self.notices, self.texts)
        self.downloads = Downloads(self.texts)
        self.editor = editor = Editor(Sheet.of_rows(BLANK))
        self.board = board = Board(browser.element("board"))
        board.view.show(editor.sheet.height, editor.sheet.width)
        # Connected before anything that paints.
        editor.changed.connect(lambda: board.view.show(editor.sheet.height, editor.sheet.width))
        editor.opened.connect(board.view.fit)
        for signal in (editor.committed, editor.opened):
            signal.connect(self.notices.clear_passing)
            signal.connect(self.downloads.withdraw)

        self.documents = Documents(editor, self.engine, self.storage, self.address, self.notices.report)
        self.commands = Commands(editor, self.engine, self.notices.report, self.documents.return_to)
        self.answers = Answers(editor, self.engine)
        self.waits.add(lambda: self.commands.is_busy, self.commands.cancel)
        self.waits.add(lambda: self.documents.is_opening, self.documents.cancel)
        self.commands.changed.connect(self.waits.refresh)
        self.documents.changed.connect(self.waits.refresh)

        self.cursor = Cursor(editor, board, self.texts)
        self.ground_layer, self.mark_layer = GroundLayer(CellLayer(editor)), MarkLayer(editor)
        self.route_layer = RouteLayer(lambda: None if self.mode == "play" else self.answers.answer)
        board.layers = [self.ground_layer, self.route_layer, self.mark_layer, self.cursor.layer, AxesLayer()]
        self._late_paint = browser.Timer(board.paint)
        self.answers.changed.connect(self._paint_answer)
        self.parts = Parts(self)
        self.tabs = Tabs(self)
        self.share = Share(self)

    @property
    def can_draw(self) -> bool:
        """Only where the drawing tools are shown, which on a phone they are not in every tab."""
        return self.mode == "edit" and bool(browser.element("toolbar").getClientRects().length)

    def set_mode(self, mode: str | None) -> None:
        mode = mode or ("embed" if self.is_embed else "edit")
        if mode != self.mode:
            self.editor.commit()
            self.mode = mode
            browser.root.setAttribute("data-mode", mode)
            browser.element("toolbar").inert = mode != "edit"
            self.mode_changed.emit()
            self.board.repaint()

    def _paint_answer(self) -> None:
        if not self.answers.is_pending:
            self._late_paint.stop()
            self.board.paint()
        elif not self.editor.sheet.is_small:
            self.board.repaint()
        elif not self._late_paint.is_running:
            self._late_paint.start(ROUTE_WAIT_MS)
            self.ground_layer.prepare(self.board)
