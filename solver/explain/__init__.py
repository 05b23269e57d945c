"""Explaining why a maze has the answer it has.

>>> explain(Maze.from_rows(["SOO", "OOL", "XXE"])).shortest_routes
3
>>> blocked = explain(Maze.from_rows(["SXL", "XEX"]))
>>> blocked.failed_leg, blocked.walls_to_remove
('lever', [(0, 1)])
>>> explain(Maze.from_rows(["SOOE", "XXFX"], "fire")).fire.cut
Race(cell=(0, 2), arrives=2, catches=1)
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import prod

from solver.explain.causes import causes_of
from solver.explain.distances import distances
from solver.explain.fire import FireFacts, fire_causes, fire_facts, fire_remarks, without_fire
from solver.explain.jumps import fewest_jumps, remark_on_steps_alone
from solver.explain.regions import Area, RegionFacts, largest_first, region_facts, region_remarks
from solver.explain.remarks import Remark
from solver.explain.routes import count_routes
from solver.explain.spreading import SpreadingFacts, spreading_causes, spreading_facts, spreading_remarks
from solver.explain.walls import Removal, fewest_walls
from solver.explain.work import Work, finish
from solver.flood import UNREACHED, Flood
from solver.maze import Maze, Position
from solver.route import Route
from solver.rules.book import FIRE
from solver.rules.course import Course
from solver.search import explore

# The rules, beyond the classic ones, under which routes are counted.
COUNTED_RULES: tuple[str, ...] = ()


@dataclass(frozen=True)
class Explanation:
    """The facts behind a maze's answer: its shortest routes, or what blocks them.

    A maze with no way out has `failed_leg` and a `removal`. Where routes are counted, any other has
    `leg_moves`, `leg_routes` and `on_routes`. The last has a byte for each cell: bit 0 is set if some
    shortest route passes the cell on its first leg, and bit 1 if some does on its second.

    Under a rule outside `COUNTED_RULES` there are sentences instead: the `causes` of an answer of -1, and
    other `remarks`. They tell of the `spreading`, of the `regions`, or of the `route` with its `failed_leg`.
    A route has `fire` if something burns. If it fails under `jumps`, `fewest_jumps` is the number that would
    do: -1 if none would, and None if the maze is too large to tell.
    """

    failed_leg: str | None = None
    removal: Removal | None = None
    leg_moves: list[int] = field(default_factory=list)
    leg_routes: list[int] = field(default_factory=list)
    on_routes: bytes = b""
    route: Route | None = None
    causes: list[Remark] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    fire: FireFacts | None = None
    fewest_jumps: int | None = None
    spreading: SpreadingFacts | None = None
    regions: RegionFacts | None = None

    @property
    def walls_to_remove(self) -> list[Position] | None:
        """The fewest walls whose removal opens a way out, or None if none help or the fewest are unknown."""
        if self.removal is None:
            return []
        return None if self.removal.caveat() else self.removal.walls

    @property
    def cost(self) -> int:
        """The maze's answer, under any rules."""
        if self.spreading:
            return self.spreading.spreading.cost
        if self.regions:
            return self.regions.regions.cost
        return self.route.cost if self.route else self.moves

    @property
    def moves(self) -> int:
        """The moves of a quickest route, or -1 if there is no route."""
        if self.route:
            return self.route.moves
        return sum(self.leg_moves) if self.leg_moves else -1

    @property
    def shortest_routes(self) -> int:
        """The number of shortest routes. Any shortest first leg goes with any shortest second leg."""
        return prod(self.leg_routes) if self.leg_routes else 0

    @property
    def cells_on_routes(self) -> int:
        """The number of cells that some shortest route passes."""
        return len(self.on_routes) - self.on_routes.count(b"\0")

    def areas(self) -> Iterator[Area]:
        """Yield the regions, or the pockets that spreading never reaches, the largest first."""
        if self.regions:
            yield from largest_first(self.regions.regions)
        elif self.spreading and self.spreading.pockets is not None:
            yield from largest_first(self.spreading.pockets)


def explain(maze: Maze) -> Explanation:
    """Explain the answer of a maze that has the marks that its rules need. With no lever there is one leg."""
    found = finish(explaining(maze))
    return replace(found, removal=finish(fewest_walls(maze))) if found.failed_leg else found


def explaining(maze: Maze) -> Work[Explanation]:
    """Do the work of `explain` a slice at a time, but for the `removal`, which can take much longer."""
    if maze.rulebook.goal == "regions":
        regions = region_facts(maze)
        return Explanation(regions=regions, remarks=region_remarks(maze, regions))
    if maze.rulebook.goal == "spread":
        spreading = spreading_facts(maze)
        yield len(maze.cells)
        causes, remarks = spreading_causes(maze, spreading), spreading_remarks(maze, spreading)
        return Explanation(spreading=spreading, causes=causes, remarks=remarks)
    course = maze.course()  # This refuses a maze that lacks a start or an exit.
    if not maze.rulebook.rules_outside(COUNTED_RULES):
        return (yield from _count_routes(maze))
    found = yield from _explain_burning(course) if FIRE in course.cells else _explain_route(course)
    return (yield from _with_remarks_on_jumps(found, course))


def _explain_route(course: Course) -> Work[Explanation]:
    """Find a quickest route or, if there is none, the causes."""
    exploration = explore(course)
    route = exploration.route()
    causes = (yield from causes_of(exploration)) if route.failed_leg else []
    return Explanation(route.failed_leg, route=route, causes=causes)


def _explain_burning(course: Course) -> Work[Explanation]:
    """Explain a course with a fire, which is to blame only if there would be a way out without it."""
    burning = explore(course)
    route = burning.route()
    yield len(course.cells)
    plain = explore(without_fire(course))
    yield len(course.cells)
    fire = fire_facts(burning, route.cost, plain)
    found = Explanation(route.failed_leg, route=route, fire=fire)
    if burning.has_way_out:
        return replace(found, remarks=fire_remarks(fire, route.cost))
    if plain.has_way_out:
        return replace(found, causes=fire_causes(course, fire))
    return replace(found, causes=(yield from causes_of(plain)), remarks=[("why.fire_not_to_blame", {})])


def _with_remarks_on_jumps(found: Explanation, course: Course) -> Work[Explanation]:
    """Add what there is to say under the rules `knight` and `jumps`."""
    names = course.rules.names
    if "knight" in names:
        return replace(found, remarks=found.remarks + [remark_on_steps_alone(course, "knight")])
    if "jumps" in names and found.failed_leg:
        fewest, remark = yield from fewest_jumps(course)
        return replace(found, remarks=found.remarks + [remark], fewest_jumps=fewest)
    if found.route and found.route.jumps:
        return replace(found, remarks=found.remarks + [remark_on_steps_alone(course, "jumps")])
    return found


def _count_routes(maze: Maze) -> Work[Explanation]:
    """Count the shortest routes or, if there are none, find which leg fails."""
    ends = [row * maze.width + column for _, (row, column) in maze.marks()]
    # A way is as long in one direction as in the other, so one flood from the lever serves both legs.
    # With no lever it is from the exit.
    hub = ends.pop(1)
    distance = yield from distances(Flood(maze.cells, maze.width), [hub], until=ends)
    leg_moves = [distance[end] for end in ends]
    if UNREACHED in leg_moves:
        failed_leg = "lever" if maze.lever is not None and leg_moves[0] == UNREACHED else "exit"
        return Explanation(failed_leg)
    on_routes = bytearray(len(maze.cells))
    leg_routes = []
    for leg, end in enumerate(ends):
        leg_routes.append((yield from count_routes(distance, maze.width, end, on_routes, 1 << leg)))
    return Explanation(leg_moves=leg_moves, leg_routes=leg_routes, on_routes=bytes(on_routes))
