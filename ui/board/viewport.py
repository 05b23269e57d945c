"""Where the maze lies on the canvas. Everything here is in device pixels."""

import math

from solver.maze import Position

# In CSS pixels.
LARGEST_FITTED_CELL = 84
LARGEST_CELL = 140
GUTTER_LEFT, GUTTER_TOP, MARGIN = 30, 22, 12


class Viewport:
    """The maze's place on a canvas: its corner at `left` and `top`, and `scale` pixels to a cell."""

    def __init__(self) -> None:
        self.width = self.height = 1
        self.ratio = 1.0
        self.rows = self.columns = 1
        self.scale = 1.0
        self.left = self.top = 0
        self.rim = 0.0  # The cells that are painted beyond each edge.
        self.is_fitted = True
        # The view as gestures have left it. The one above is this, rounded to whole pixels.
        self._scale = 1.0
        self._left = self._top = 0.0

    def resize(self, width: int, height: int, ratio: float) -> None:
        """Take the canvas's new size, and the number of its pixels to a CSS pixel."""
        self.width, self.height, self.ratio = width, height, ratio
        if self.is_fitted:
            self.fit()
        else:
            self._settle()

    def show(self, rows: int, columns: int) -> None:
        """Take the maze's size, and fit the view if that has changed."""
        if (rows, columns) != (self.rows, self.columns):
            self.rows, self.columns = rows, columns
            self.fit()

    def keep_rim(self, rim: float) -> None:
        """Leave room for this many cells around the maze, as thin walls need."""
        has_changed, self.rim = rim != self.rim, rim
        if has_changed and self.is_fitted:
            self.fit()

    def fit(self) -> None:
        """Show the whole maze, as large as there is room for."""
        left, top, wide, tall = self.room()
        self._scale = self.scale = self._fitted_scale()
        self._left = left + (wide - self.columns * self.scale) / 2
        self._top = top + (tall - self.rows * self.scale) / 2
        self._settle()
        self.is_fitted = True

    def zoom(self, factor: float, x: float, y: float) -> None:
        """Zoom, keeping still the point of the maze that is at (x, y)."""
        before = self.scale
        self._scale = max(self._fitted_scale() / 2, min(self._scale * factor, LARGEST_CELL * self.ratio))
        self.scale = _sharp(self._scale)
        self._left = x - (x - self._left) * self.scale / before
        self._top = y - (y - self._top) * self.scale / before
        self.pan(0, 0)

    def pan(self, across: float, down: float) -> None:
        self._left += across
        self._top += down
        self.is_fitted = False
        self._settle()

    def reveal(self, position: Position) -> None:
        """Pan just far enough for a cell to be in view."""
        left, top, wide, tall = self.room()
        x, y = self.corner(position)
        before, after = self.rim * self.scale, (1 + self.rim) * self.scale
        across = max(0, left - x + before) + min(0, left + wide - x - after)
        down = max(0, top - y + before) + min(0, top + tall - y - after)
        if not self.is_fitted and (across or down):
            self.pan(across, down)

    def cell_at(self, x: float, y: float) -> Position:
        """Return the position under a point. It may be off the board."""
        return math.floor((y - self.top) / self.scale), math.floor((x - self.left) / self.scale)

    def corner(self, position: Position) -> tuple[float, float]:
        """Return the x and y of a cell's top left corner."""
        return self.left + position[1] * self.scale, self.top + position[0] * self.scale

    def visible(self) -> tuple[int, int, int, int]:
        """Return the first row and column in view, and the row and column after the last."""
        top, left = self.cell_at(0, 0)
        bottom, right = self.cell_at(self.width, self.height)
        return max(0, top), max(0, left), min(self.rows, bottom + 1), min(self.columns, right + 1)

    def room(self) -> tuple[float, float, float, float]:
        """Return the left, top, width and height of the canvas without the axes' gutters."""
        left, top, margin = GUTTER_LEFT * self.ratio, GUTTER_TOP * self.ratio, MARGIN * self.ratio
        return left, top, max(1, self.width - left - margin), max(1, self.height - top - margin)

    def _fitted_scale(self) -> float:
        _, _, wide, tall = self.room()
        columns, rows = self.columns + 2 * self.rim, self.rows + 2 * self.rim
        return _sharp(min(wide / columns, tall / rows, LARGEST_FITTED_CELL * self.ratio))

    def _settle(self) -> None:
        """Round the view to whole pixels, and keep some of the maze in sight."""
        keep = 60 * self.ratio
        wide, tall = self.columns * self.scale, self.rows * self.scale
        self._left = max(min(keep, wide) - wide, min(self._left, self.width - min(keep, wide)))
        self._top = max(min(keep, tall) - tall, min(self._top, self.height - min(keep, tall)))
        self.left, self.top = round(self._left), round(self._top)


def mark_size(view: Viewport) -> float:
    """Return a mark's side in pixels: its cell's, but never too small to find or to grab."""
    return max(view.scale, 20 * view.ratio)


def _sharp(scale: float) -> float:
    """Round a scale down to whole pixels, once cells are big enough for the difference to show."""
    return scale if scale < 4 else math.floor(scale)
