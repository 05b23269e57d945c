"""What one board of Watch shows: a search, or one of its two layers."""

from typing import TypedDict

from solver.drawing.route_shape import RouteShape, route_shape
from solver.maze import Position
from solver.route import Route
from solver.strategies.replay import FRONTIER, Replay
from solver.strategies.steps import JOINING
from ui.engine.wire import RawBytes

# A longer route is painted cell by cell, here, since its lines would hold up the page.
LONGEST_LINE = 4000
# A frontier of more cells than this can be seen as it is.
THIN_FRONTIER = 4000


class Sight(TypedDict):
    """What suits the zoom."""

    window: list[int]  # The top, left, bottom and right of the cells that get their distance.
    spread: int  # By how many cells each way the frontier is widened.


class PaneFrame(TypedDict):
    name: str
    layer: int | None
    current: Position | None
    found: Position | None
    picture: RawBytes
    labels: str  # "row column distance is-waiting", with commas between the cells.
    has_route: bool
    route: RouteShape | None  # Sent only once.


class PaneView:
    """With no `layer` it shows the plane that the search is working on."""

    def __init__(self, name: str, replay: Replay, layer: int | None) -> None:
        self._name = name
        self._replay = replay
        self._layer = layer
        self._last_picture: bytes | None = None

    def frame(self, sight: Sight, wants_lines: bool) -> PaneFrame:
        replay = self._replay
        trace, number = replay.trace, replay.number
        plane = trace.slots[number] // trace.area if self._layer is None else self._layer

        def cell(step: int | None) -> tuple[int, int] | None:
            return trace.cell(step) if step is not None and trace.slots[step] // trace.area == plane else None

        route = trace.route if number == len(trace) - 1 else None
        picture, height, width = replay.picture(plane), trace.maze.height, trace.maze.width
        top, left, bottom, right = sight["window"]
        seen = replay.distances(plane, range(top, min(bottom, height)), range(left, min(right, width)))
        labels = [
            f"{row} {column} {distance} {picture[row * width + column] == FRONTIER:d}"
            for row, column, distance in seen
        ]
        shown, shape = _widened(picture, width, sight["spread"]), None
        if route is not None and route.moves > LONGEST_LINE:
            shown = self._last_picture = self._last_picture or self._painted(picture, route)
        elif route is not None and route.moves >= 0 and wants_lines:
            shape = route_shape(route, height, width)
            lines = shape["lines"].split("\n")
            kept = [at for at, piece in enumerate(shape["pieces"]) if self._shows(piece["leg"])]
            shape["pieces"] = [shape["pieces"][at] for at in kept]
            shape["lines"] = "\n".join([lines[at] for at in kept])
        return {
            "name": self._name,
            "layer": self._layer,
            "current": cell(replay.current()),
            "found": cell(number if trace.step(number)[0] in JOINING else None),
            "picture": shown,
            "labels": ",".join(labels),
            "has_route": route is not None and route.moves >= 0,
            "route": shape,
        }

    def _shows(self, leg: int) -> bool:
        """A layer shows the leg that is walked in it."""
        return self._layer in (None, leg)

    def _painted(self, picture: bytes, route: Route) -> bytes:
        letters, width = bytearray(picture), self._replay.trace.maze.width
        for leg, cells in enumerate(route.legs):
            for row, column in cells if self._shows(leg) else ():
                letters[row * width + column] = b"12"[leg]
        return bytes(letters)


def _widened(picture: bytes, width: int, spread: int) -> bytes:
    """A frontier one cell wide would vanish where a cell is smaller than a pixel."""
    if not spread or picture.count(FRONTIER) > THIN_FRONTIER:
        return picture
    letters, at = bytearray(picture), -1
    while (at := picture.find(FRONTIER, at + 1)) >= 0:
        row, column = divmod(at, width)
        left, right = max(0, column - spread), min(width, column + spread + 1)
        for near in range(max(0, row - spread), min(len(picture) // width, row + spread + 1)):
            letters[near * width + left : near * width + right] = bytes([FRONTIER]) * (right - left)
    return bytes(letters)
