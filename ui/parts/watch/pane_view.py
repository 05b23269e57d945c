"""What one board of Watch shows: a search, or one of its layers."""

from typing import Any, TypedDict

from solver.drawing.blaze import Blaze
from solver.drawing.route_geometry import RouteGeometry, route_geometry
from solver.maze import Position
from solver.route import Route
from solver.rules.book import KNIGHT_STEPS
from solver.rules.classic import WALL
from solver.strategies.replay import FRONTIER, UNSEEN, VISITED, Replay
from solver.strategies.steps import ARRIVE, CLOSE, FINISH, JOINING, REFUSE, SCAN
from solver.strategies.trace import layer_of
from ui.engine.wire import RawBytes
from ui.parts.watch.flood_story import FloodStory, Labels
from ui.parts.watch.holdings import things_of
from ui.parts.watch.sentences import HIDDEN
from ui.stepping.sight import Sight, widened

# A longer route is painted cell by cell, here, since its lines would hold up the page.
LONGEST_LINE = 4000


class PaneFrame(TypedDict):
    """What one board shows at one step. `picture` has a letter for each cell, which says how to tint it."""

    name: str
    caption: list[tuple[str, dict[str, Any]]]  # Which layer it is, or how far a fire or a flood has come.
    current: Position | None
    found: Position | None
    refused: Position | None  # The cell that the fire has just kept the search from.
    jump: tuple[Position, Position] | None  # The two ends of the knight's move that has just been tried.
    scan: Position | None
    picture: RawBytes
    fire: RawBytes  # The letters of `Blaze`, or None.
    labels: str  # "row column distance is-waiting", with commas between the cells.
    covered: str  # The "row column" of those with a flame or a jump's end in their middle.
    has_route: bool
    route: RouteGeometry | None  # Sent only once.


class PaneView:
    """Makes the frames of one board.

    With no `layer` it shows the plane that the search is working on. The layers of a search over states are
    numbered as it meets them, and each has all its headings. A view that `follows` shows whichever the search
    last worked on, of that layer and those after it. A flood has a `story`, and a maze with fire a `blaze`.
    """

    def __init__(
        self,
        name: str,
        replay: Replay,
        layer: int | None,
        follows: bool,
        story: FloodStory | None,
        blaze: Blaze | None,
    ) -> None:
        self._name, self._replay = name, replay
        self._story, self._blaze = story, blaze
        self._first = self._layer = layer
        self._follows = follows
        self._last_picture: bytes | None = None

    def frame(self, sight: Sight, wants_lines: bool, hides_answer: bool) -> PaneFrame:
        replay = self._replay
        trace, number = replay.trace, replay.number
        planes = self._planes()

        def cell(step: int | None) -> tuple[int, int] | None:
            return (
                trace.cell(step) if step is not None and trace.slots[step] // trace.area in planes else None
            )

        route = trace.route if number == len(trace) - 1 and not hides_answer else None
        picture, width = self._picture(planes), trace.maze.width
        labels = self._labels(planes, sight, hides_answer)
        shown, geometry = widened(picture, width, sight["spread"]), None
        if self._story:
            shown = self._story.tinted(shown, hides_answer)
        elif route is not None and route.moves > LONGEST_LINE:
            shown = self._last_picture = self._last_picture or self._painted(picture, route)
        elif route is not None and route.moves >= 0 and wants_lines:
            geometry = self._geometry(route)
        found, refused = cell(self._last_step_if(*JOINING)), cell(self._last_step_if(REFUSE))
        jump = self._jump_to(found or refused)
        fire = self._blaze.letters_at(trace.distances[self._step_of_fire()]) if self._blaze else None
        return {
            "name": self._name,
            "caption": self._caption() + self._progress(hides_answer),
            "current": cell(self._current()),
            "found": found,
            "refused": refused,
            "jump": jump,
            "scan": self._story.scan() if self._story else None,
            "picture": shown,
            "fire": fire,
            "labels": ",".join(
                f"{at // width} {at % width} {label} {int(picture[at] == FRONTIER)}"
                for at, label in labels.items()
                if label != ""
            ),
            "covered": ",".join(
                f"{at // width} {at % width}"
                for at in labels
                if (jump and divmod(at, width) in jump) or (fire and fire[at] and picture[at] != FRONTIER)
            ),
            "has_route": route is not None and route.moves >= 0,
            "route": geometry,
        }

    def _last_step_if(self, *kinds: int) -> int | None:
        """Return the last step, if it is of one of these kinds."""
        number = self._replay.number
        return number if self._replay.trace.step(number)[0] in kinds else None

    def _current(self) -> int | None:
        """Return the step whose cell the search is looking at: that of the scan, or the last one taken."""
        trace, number = self._replay.trace, self._replay.number
        if trace.strategy.goal == "regions" and trace.codes[number] in (SCAN, CLOSE, FINISH):
            return self._last_step_if(SCAN)
        return self._replay.current()

    def _jump_to(self, cell: Position | None) -> tuple[Position, Position] | None:
        """Return the current cell and this one, if they are a knight's move apart."""
        current = self._replay.current()
        if cell is None or current is None:
            return None
        origin = self._replay.trace.cell(current)
        return (origin, cell) if (cell[0] - origin[0], cell[1] - origin[1]) in KNIGHT_STEPS.values() else None

    def _step_of_fire(self) -> int:
        """Return the step at whose time the fire is shown: the one that took the current cell, or arrived."""
        return self._last_step_if(ARRIVE) or self._replay.current() or self._replay.number

    def _progress(self, hides_answer: bool) -> list[tuple[str, dict[str, Any]]]:
        """Return the part of the caption that says how far the flood or the fire has come."""
        if self._story:
            return self._story.caption(hides_answer)
        if not self._blaze:
            return []
        trace, step = self._replay.trace, self._step_of_fire()
        is_hidden = hides_answer and trace.tells_answer(trace.slots[step])
        return [("watch.fire_at", {"time": HIDDEN if is_hidden else trace.distances[step]})]

    def _labels(self, planes: list[int], sight: Sight, hides_answer: bool) -> Labels:
        """Return the least distance of each cell in sight, or how often it waits if that is not once."""
        trace, maze = self._replay.trace, self._replay.trace.maze
        top, left, bottom, right = sight["window"]
        rows, columns = range(top, min(bottom, maze.height)), range(left, min(right, maze.width))
        least: dict[int, int] = {}
        hidden = set()
        for plane in planes:
            for row, column, far in self._replay.distances(plane, rows, columns):
                cell = row * maze.width + column
                least[cell] = min(far, least.get(cell, far))
                if hides_answer and trace.tells_answer(plane * trace.area + cell):
                    hidden.add(cell)
        labels: Labels = {cell: HIDDEN if cell in hidden else far for cell, far in least.items()}
        if trace.strategy.marks_late:
            for (row, column), copies in self._replay.copies().items():
                if copies > 1 and row * maze.width + column in labels:
                    labels[row * maze.width + column] = f"×{copies}"
        return self._story.labels(labels, rows, columns, hides_answer) if self._story else labels

    def _planes(self) -> list[int]:
        trace = self._replay.trace
        plane = trace.slots[self._replay.number] // trace.area
        if not trace.holdings:
            return [plane if self._layer is None else self._layer]
        layers = list(trace.layers)
        if self._follows and (latest := layers.index(layer_of(trace.holdings[plane]))) >= (self._first or 0):
            self._layer = latest
        return trace.layers[layers[self._layer or 0]]

    def _picture(self, planes: list[int]) -> bytes:
        pictures, grid = [self._replay.picture(plane) for plane in planes], self._replay.trace.maze
        # By their letters, a visited cell goes before a waiting one, and that before one not seen.
        picture = pictures[0] if len(pictures) == 1 else bytes(map(max, *pictures))
        if not grid.rules.breaks or picture.count(bytes([UNSEEN])) == len(picture):
            return picture
        pairs = zip(picture, grid.course.cells, strict=True)
        return bytes([ord("w") if seen == VISITED and letter == WALL else seen for seen, letter in pairs])

    def _caption(self) -> list[tuple[str, dict[str, Any]]]:
        trace, layer = self._replay.trace, self._layer
        if layer is None:
            return []
        course = trace.maze.course
        taken, broken, jumped = list(trace.layers)[layer] if trace.holdings else (layer, 0, 0)
        caption: list[tuple[str, dict[str, Any]]] = []
        if len(course.levers) > 1 or any(piece.gives for piece in course.pieces):
            things = " ".join(things_of(course, taken))
            caption.append(("watch.holding" if things else "watch.holding_nothing", {"things": things}))
        elif course.levers:
            caption.append(("watch.pulled" if taken else "watch.not_pulled", {}))
        if course.rules.breaks:
            caption.append(("watch.broken", {"count": broken}))
        if course.rules.jumps:
            caption.append(("watch.jumped", {"count": jumped}))
        return caption

    def _geometry(self, route: Route) -> RouteGeometry:
        maze = self._replay.trace.maze
        return route_geometry(route, maze.height, maze.width, maze.course.rules, self._legs(route))

    def _legs(self, route: Route) -> list[int]:
        """Return the legs to draw: on a layer the one walked with its keys and levers, and otherwise all."""
        trace, legs = self._replay.trace, list(range(len(route.steps)))
        if self._layer is None or self._follows:
            return legs
        if not trace.holdings:
            return [self._layer]
        course, taken = trace.maze.course, [0]
        for *_, (row, column) in route.legs:
            taken.append(course.enter(row * course.width + column, taken[-1]))
        return [leg for leg in legs if taken[leg] == list(trace.layers)[self._layer][0]]

    def _painted(self, picture: bytes, route: Route) -> bytes:
        letters, width, legs = bytearray(picture), self._replay.trace.maze.width, route.legs
        for leg in self._legs(route):
            for row, column in legs[leg]:
                letters[row * width + column] = b"12"[leg % 2]
        return bytes(letters)
