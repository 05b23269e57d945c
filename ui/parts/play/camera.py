"""Keeps the walker in sight. There is no DOM in here."""

from solver.maze import Position
from ui.board.viewport import GUTTER_LEFT, GUTTER_TOP, MARGIN, Viewport

# A cell's side in CSS pixels.
TOO_SMALL, CLOSE = 10, 26
# How much of the view's width and height is kept ahead of the walker.
LOOK_AHEAD = 0.35


def close_in(view: Viewport, position: Position) -> bool:
    """Zoom in on the walker if the cells are too small to walk by. Returns whether it did."""
    is_far = view.scale < TOO_SMALL * view.ratio
    if is_far:
        view.zoom(CLOSE * view.ratio / view.scale, *view.corner(position))
    follow(view, position, 0.5 if is_far else LOOK_AHEAD)
    return is_far


def follow(view: Viewport, position: Position, ahead: float = LOOK_AHEAD) -> None:
    if view.is_fitted:
        return
    (x, y), half, ratio = view.corner(position), view.scale / 2, view.ratio
    sides = GUTTER_LEFT * ratio, view.width - MARGIN * ratio
    ends = GUTTER_TOP * ratio, view.height - MARGIN * ratio
    view.pan(
        _shift(x + half, sides, (view.left, view.left + view.columns * view.scale), ahead),
        _shift(y + half, ends, (view.top, view.top + view.rows * view.scale), ahead),
    )


def _shift(walker: float, room: tuple[float, float], maze: tuple[float, float], ahead: float) -> float:
    """How far to pan along one axis: to clear the walker of the edges, but not to show the void."""
    margin = (room[1] - room[0]) * ahead
    wanted = max(0, room[0] + margin - walker) + min(0, room[1] - margin - walker)
    low, high = sorted([room[0] - maze[0], room[1] - maze[1]])
    return max(low, min(wanted, high))
