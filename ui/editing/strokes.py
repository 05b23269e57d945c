"""What a press, a drag and a release do to the maze, for each tool. Pointer and keyboard share these."""

from collections.abc import Callable

from solver.maze import Position
from solver.rules.classic import EXIT, LEVER, MARKS, OPEN, START, WALL
from ui.editing.editor import Editor

MARK_TOOLS = {"start": START, "lever": LEVER, "exit": EXIT}


def line(first: Position, last: Position) -> list[Position]:
    """The cells from one position to another, each sharing a side with the next: a wall with no holes."""
    row, column = first
    tall, wide = abs(last[0] - row), abs(last[1] - column)
    down, right = (1 if last[0] > row else -1), (1 if last[1] > column else -1)
    cells = [first]
    rows_gone = columns_gone = 0
    for _ in range(tall + wide):
        if (2 * columns_gone + 1) * tall < (2 * rows_gone + 1) * wide:
            columns_gone += 1
        else:
            rows_gone += 1
        cells.append((row + down * rows_gone, column + right * columns_gone))
    return cells


def rectangle(first: Position, last: Position) -> list[Position]:
    across, down = (first[0], last[1]), (last[0], first[1])
    return line(first, across) + line(across, last) + line(last, down) + line(down, first)


SHAPES = {"line": line, "rectangle": rectangle}


class Stroke:
    """One gesture, and so one undo step."""

    def __init__(self, editor: Editor, draw: Callable[[Position, Position], None], at: Position) -> None:
        self._editor = editor
        self._draw = draw
        self._sheet = editor.sheet
        self._last = at
        draw(at, at)
        editor.announce()

    def move(self, to: Position) -> None:
        # A maze that was opened under a stroke must not be drawn on by the rest of it.
        if to != self._last and self._editor.sheet is self._sheet:
            self._draw(self._last, to)
            self._last = to
            self._editor.announce()


def begin(editor: Editor, at: Position, erase: bool = False) -> Stroke:
    """Start the current tool on a cell of the board. End it with `editor.commit` or `editor.abandon`."""
    editor.commit()
    sheet, tool = editor.sheet, editor.tool
    under = sheet.cells[at[0] * sheet.width + at[1]]
    erase = erase or tool == "erase"

    def paint(cells: list[Position], letter: int) -> None:
        indexes = [sheet.index(row, column) for row, column in cells]
        editor.paint([index for index in indexes if index is not None], letter)

    def clamp(position: Position) -> Position:
        return max(0, min(position[0], sheet.height - 1)), max(0, min(position[1], sheet.width - 1))

    def shape(_: Position, to: Position) -> None:
        editor.rewind()
        paint(SHAPES[tool](clamp(at), clamp(to)), OPEN if erase else WALL)

    def carry(_: Position, to: Position) -> None:
        row, column = clamp(to)
        editor.rewind()
        editor.place(under if under in MARKS else MARK_TOOLS[tool], row * sheet.width + column)

    def brush(last: Position, to: Position) -> None:
        paint(line(last, to), OPEN if erase or under == WALL else WALL)

    if tool in SHAPES:
        return Stroke(editor, shape, at)
    if not erase and (under in MARKS or tool in MARK_TOOLS):
        return Stroke(editor, carry, at)
    if under in MARKS:
        editor.write(sheet.marks[under], OPEN)
    return Stroke(editor, brush, at)
