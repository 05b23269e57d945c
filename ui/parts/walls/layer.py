"""Painting the maze with thin walls.

The floor's picture is spread a little over half a cell in the walls' colour, and then a little under half
in its own. What stays of the first are the lines that `solver.drawing.thin_walls` lists, in a few calls
to the canvas however many there are.
"""

from ui.board.board import Board, Pixels
from ui.editing.editor import Editor
from ui.platform import dom

THICKNESS = 0.2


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
        top, _, bottom, _ = view.visible()
        top, bottom = max(0, top - 2), min(view.rows, bottom + 2)
        rows = memoryview(sheet.cells)[top * sheet.width : bottom * sheet.width]
        names = {chr(piece.letter): piece.name for piece in sheet.rulebook.pieces.values()}
        self._floor.colours = {letter: "floor" for letter in names if letter != "X"}
        self._floor.write(board, rows, top)
        inner = int((view.scale - max(1, round(view.scale * THICKNESS))) / 2)
        context.imageSmoothingEnabled = False
        self._spread(board, view.scale - inner)
        context.globalCompositeOperation, context.fillStyle = "source-in", board.colour("text")
        context.fillRect(0, 0, view.width, view.height)
        context.globalCompositeOperation = "source-over"
        self._spread(board, inner)
        if sheet.rules:
            self._pieces.colours = {
                letter: "under-" + names[letter] for letter in names if letter not in "XOSLE"
            }
            self._pieces.write(board, rows, top)
            self._pieces.draw(board)

    def _spread(self, board: Board, reach: float) -> None:
        view, scale = board.view, board.view.scale
        top, left, bottom, right = view.visible()
        across = _copies(left, right, view.columns, self.doubles[1], reach, scale)
        for row, tall, down in _copies(top, bottom, view.rows, self.doubles[0], reach, scale):
            for column, wide, aside in across:
                x, y = view.corner((row, column))
                place = (x + aside, y + down, wide * scale, tall * scale)
                self._context.drawImage(self._floor.canvas, column, row, wide, tall, *place)


def _copies(
    first: int, end: int, side: int, double: int, reach: float, scale: float
) -> list[tuple[int, int, float]]:
    """Along one axis: the first line, the number of lines and the shift of each copy of the floor."""
    first, end = max(0, first - 2), min(side, end + 2)
    shifts = (-reach, 0, reach) if 2 * reach > scale else (-reach, reach)
    copies = [(first, end - first, shift) for shift in shifts]
    if double > 0:
        copies += [(double - 1, 1, reach + scale // 2), (double + 2, 1, scale // 2 - scale - reach)]
    return copies
