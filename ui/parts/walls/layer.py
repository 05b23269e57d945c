"""Painting the maze with thin walls."""

from ui.board.board import Board, Pixels
from ui.board.spreading import spread, thin_reaches
from ui.editing.editor import Editor
from ui.platform import dom


class ThinLayer:
    def __init__(self, editor: Editor) -> None:
        self.doubles = [-1, -1]  # As `double_lines` gives them.
        self._editor = editor
        self._floor, self._pieces = Pixels({}), Pixels({})
        self._canvas = dom.make("canvas")
        self._context = self._canvas.getContext("2d")
        self._made_for: object = None

    def __call__(self, board: Board) -> None:
        shown = board.context
        made_for = (board.look(), self._editor.revision, self.doubles)
        if made_for != self._made_for:
            self._made_for, board.context = made_for, self._context
            self._paint(board)
            board.context = shown
        shown.drawImage(self._canvas, 0, 0)

    def _paint(self, board: Board) -> None:
        view, context, sheet = board.view, self._context, self._editor.sheet
        self._canvas.width, self._canvas.height = view.width, view.height
        top, left, bottom, right = view.visible()
        # The floor spreads into view from beyond its edges.
        top, bottom = max(0, top - 2), min(view.rows, bottom + 2)
        box = (top, max(0, left - 2), bottom, min(view.columns, right + 2))
        rows = memoryview(sheet.cells)[top * sheet.width : bottom * sheet.width]
        names = {chr(piece.letter): piece.name for piece in sheet.rulebook.pieces.values()}
        self._floor.colours = {letter: "floor" for letter in names if letter != "X"}
        self._floor.write(board, rows, top)
        outer, inner = thin_reaches(view.scale)
        context.translate(view.left, view.top)
        spread(context, self._floor.canvas, box, self.doubles, view.scale, outer)
        context.globalCompositeOperation, context.fillStyle = "source-in", board.colour("text")
        context.fillRect(-view.left, -view.top, view.width, view.height)
        context.globalCompositeOperation = "source-over"
        spread(context, self._floor.canvas, box, self.doubles, view.scale, inner)
        if sheet.rules:
            self._pieces.colours = {
                letter: "under-" + names[letter] for letter in names if letter not in "XOSLE"
            }
            self._pieces.write(board, rows, top)
            self._pieces.draw(board)
