"""Brings a question's waiting cells close enough to tap, on a small screen. There is no DOM in here."""

from solver.maze import Position
from ui.board.viewport import Viewport

# A cell's side in CSS pixels: the least that a finger can hit, the least that needs no zoom,
# and the most that the camera zooms to.
TAPPABLE_CELL, EASY_CELL, CLOSE_CELL = 24, 30, 44


class QuizCamera:
    """Moves the view to the waiting cells at each question, and gives it back afterwards.

    It goes by the box around all of them, so the view says nothing of which is next. Where that box is too
    large for its cells to be tapped, `move_closer` zooms in on a part. A zoom that the person has made
    is kept, and so is their pan until the next question.
    """

    def __init__(self, view: Viewport) -> None:
        self._view = view
        self._scale: float | None = None  # The zoom that the camera has set, if it has set one.
        self._followed: object = None

    @property
    def is_too_far(self) -> bool:
        """Whether the cells are too small to be tapped."""
        return self._view.scale < TAPPABLE_CELL * self._view.ratio

    @property
    def _has_own_zoom(self) -> bool:
        return not self._view.is_fitted if self._scale is None else self._view.scale != self._scale

    def follow(self, step: int, box: list[int]) -> bool:
        """Show the box of a question's waiting cells, unless that is done, and return whether it was not.

        The box is their first row and column, and the row and column after their last.
        """
        view = self._view
        followed = step, box, view.width, view.height
        if followed == self._followed:
            return False
        self._followed = followed
        if not self._has_own_zoom:
            self._frame(box)
        elif view.scale <= self._scale_for(box):
            self._reveal(box)
        return True

    def move_closer(self, cell: Position) -> None:
        """Zoom in on a cell and those around it."""
        row, column = cell
        self._view.fit()
        self._look_at([row, column, row + 1, column + 1], EASY_CELL * self._view.ratio)

    def release(self) -> bool:
        """Show the whole maze again if it was the camera that zoomed in, and return whether it was."""
        has_zoomed = self._scale is not None
        if has_zoomed:
            self._view.fit()
        self._scale = self._followed = None
        return has_zoomed

    def _frame(self, box: list[int]) -> None:
        view = self._view
        # The order of the waiting cells follows from the numbers on their neighbours.
        top, left, bottom, right = box
        around = [max(0, top - 1), max(0, left - 1), min(view.rows, bottom + 1), min(view.columns, right + 1)]
        tight = min(self._scale_for(box), TAPPABLE_CELL * view.ratio)
        roomy = min(self._scale_for(around), CLOSE_CELL * view.ratio)
        view.fit()
        self._scale = None
        if view.scale < min(max(tight, roomy) - 1, EASY_CELL * view.ratio):
            self._look_at(around if roomy >= tight else box, max(tight, roomy))

    def _scale_for(self, box: list[int]) -> float:
        """Return the largest scale, in whole pixels, at which a box is in view."""
        _, _, wide, tall = self._view.room()
        return min(tall // (box[2] - box[0]), wide // (box[3] - box[1]))

    def _look_at(self, box: list[int], scale: float) -> None:
        """Zoom the fitted view to a scale, with a box as near its middle as the maze's edges let it be."""
        view = self._view
        view.zoom((scale + 0.5) / view.scale, 0, 0)  # The view rounds down.
        self._scale = view.scale
        left, top, wide, tall = view.room()
        across = left + _offset(box[1], box[3], view.columns, view.scale, wide)
        down = top + _offset(box[0], box[2], view.rows, view.scale, tall)
        view.pan(across - view.left, down - view.top)

    def _reveal(self, box: list[int]) -> None:
        self._view.reveal((box[0], box[1]))
        self._view.reveal((box[2] - 1, box[3] - 1))


def _offset(first: int, end: int, count: int, scale: float, room: float) -> float:
    """Return where `count` cells begin in some room, so that those from `first` to `end` are central."""
    spare = room - count * scale
    if spare >= 0:
        return spare / 2
    return max(spare, min(0, (room - (first + end) * scale) / 2))
