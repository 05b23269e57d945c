"""Lighting fires in a finished maze, so that it can only just be escaped.

The route's lead over a cell is by how many seconds it would stay ahead of a fire there, at its closest. A
fire where the lead is 0 or less burns the route.
"""

from array import array
from collections.abc import Iterable

from solver.explain.distances import TimedState, distances, least_times, timed_states
from solver.explain.work import CELLS_PER_SLICE, Work
from solver.flood import UNREACHED, Flood
from solver.generators.plot import Plot
from solver.generators.rival_floods import rival_floods
from solver.rules import rulebook, rules_without
from solver.rules.book import FIRE, Rulebook
from solver.rules.classic import OPEN
from solver.rules.course import Course
from solver.rules.fire import catch_times
from solver.search import explore
from solver.stand_ins import filled_array

# A maze gets a fire for every so many cells, up to the most.
CELLS_PER_FIRE, MOST_FIRES = 150, 3
# How many fires are tried across the route, before it is left as it is.
BLOCKING_TRIES = 6
# How many ways out are meant to burn, and the share of the route's time that is most tempting for one.
DECOYS, TEMPTING_SHARE = 2, 0.7
# The lead over a cell from which fire never comes to the route.
_NO_THREAT = -(2**31)


def _quickest_walk(course: Course) -> list[TimedState]:
    """Return the states of a quickest way out, from the start on. There are none if there is no way."""
    search = explore(course)
    return timed_states(course, search.directions()) if search.has_way_out else []


class FireLighter:
    """Lights the fires of a plot that has all its other pieces. They lie where `mark_cells` is 1."""

    def __init__(self, plot: Plot, book: Rulebook, mark_cells: bytes | None) -> None:
        self._plot, self._book, self._mark_cells = plot, book, mark_cells
        self._fires: list[int] = []
        self._sites: list[int] = []  # The places for a decoy.
        self._site_times: dict[int, int] = {}  # When the walker could leave by each.
        self._without_fire = Course(rulebook(rules_without(book, "fire")), plot.width, bytes(plot.cells))
        self._walk = _quickest_walk(self._without_fire)
        self.has_route = bool(self._walk)
        # The share of its length that the route could have, and still be ahead of the farthest fire.
        self.affordable_share = 1.0

    def block(self) -> Work[bool]:
        """Light fires across the route until only a slower one is left, and return whether that was done.

        This is for a walker who can outrun the fire, and so get round it.
        """
        plot, plain_time = self._plot, self._walk[-1].time
        floor = plot.floor(self._mark_cells)
        if not self._book.leaves_by_edge:
            from_exit = yield from distances(Flood(plot.cells, plot.width), [self._cell_of(self._walk[-1])])
            floor = [cell for cell in floor if not 0 <= from_exit[cell] <= plain_time + 1]
        plain_walk, threats = self._walk, None
        for _ in range(BLOCKING_TRIES):
            if threats is None:
                leads = yield from self._leads()
                threats = [cell for cell in floor if _NO_THREAT < leads[cell] <= 0]
            if not threats or len(self._fires) == MOST_FIRES:
                break
            self._light(plot.take_any(threats))
            walk = _quickest_walk(self._course())
            yield len(plot.cells)
            if not walk:
                self._put_out_last()
                continue
            self._walk, threats = walk, None
            if walk[-1].time > plain_time:
                return True
        while self._fires:
            self._put_out_last()
        self._walk = plain_walk
        return False

    def chase(self, lead: int) -> Work[bool]:
        """Light fires that the route escapes by `lead` seconds, and return whether there was room for any.

        If decoys are planned, the first fire is the one that comes soonest to the best of them.
        """
        plot, time = self._plot, self._walk[-1].time
        lead = min(lead, 1 + time // 3)
        leads = yield from self._leads()
        floor = plot.floor(self._mark_cells)
        far_enough = [cell for cell in floor if leads[cell] >= lead]
        if not far_enough:
            self.affordable_share = (time + max((leads[cell] for cell in floor), default=0)) / (time + lead)
            return False
        closest = max(lead + 1, min(leads[cell] for cell in far_enough))
        candidates = [cell for cell in far_enough if leads[cell] <= closest]
        if decoys := self._decoys_under(candidates):
            from_decoy = yield from distances(Flood(plot.cells, plot.width), decoys[:1])
            in_reach = [cell for cell in candidates if from_decoy[cell] != UNREACHED]
            self._light(min(in_reach, key=lambda cell: from_decoy[cell]))
        else:
            self._light(plot.pick(candidates))
        while len(self._fires) < min(MOST_FIRES, len(plot.cells) // CELLS_PER_FIRE):
            cell = plot.farthest_from(self._fires, candidates)
            if not plot.is_apart(cell, self._fires):
                break
            self._light(cell)
        return True

    def plan_decoys(self, sites: Iterable[int]) -> Work[None]:
        """Note the places where a further way out could be, so that a fire is lit to burn one."""
        course = self._without_fire
        opened = next(step for step in self._walk if course.is_open(step.state[1][0]))
        onward = yield from least_times(course, opened.state)
        self._sites = [cell for cell in sites if onward[cell] != UNREACHED]
        self._site_times = {cell: opened.time + onward[cell] for cell in self._sites}

    def decoys(self) -> list[int]:
        """Return the planned places that best suit ways out which burn before the walker comes."""
        return self._decoys_under(self._fires)

    def _decoys_under(self, fires: list[int]) -> list[int]:
        """Return the most tempting places that these fires burn, of which the first is nearer than the exit.

        A place is tempting if it is clearly nearer, and the walker is only just too late.
        """
        if not self._site_times:
            return []
        plot, arrivals, total = self._plot, self._site_times, self._walk[-1].time
        catches = catch_times(plot.cells, plot.width, fires)
        burnt = [cell for cell in self._sites if 0 < catches[cell] <= arrivals[cell]]

        def dullness(cell: int) -> float:
            return arrivals[cell] - catches[cell] + abs(arrivals[cell] - TEMPTING_SHARE * total)

        on_board = [step for step in self._walk if self._without_fire.has_cell(step.state[0])]
        ways_out = [self._cell_of(on_board[-1])]
        # Leaving by an opening takes two more seconds from its mouth.
        latest = total - 2 if self._book.leaves_by_edge else total
        candidates = [cell for cell in burnt if arrivals[cell] < latest]
        while candidates and len(ways_out) <= DECOYS:
            ways_out.append(min(candidates, key=dullness))
            candidates = [cell for cell in burnt if plot.is_apart(cell, ways_out)]
        return ways_out[1:]

    def _course(self) -> Course:
        return Course(self._book, self._plot.width, bytes(self._plot.cells))

    def _leads(self) -> Work["array[int]"]:
        """Return the route's lead over each cell.

        Water runs back the way that fire would come. It leaves each cell of the route as much later than the
        end as the walker is there earlier, so its time on a cell is the route's time plus the lead.
        """
        plot, total = self._plot, self._walk[-1].time
        seeds_by_time: dict[int, list[int]] = {}
        for step in self._walk[:-1] if self._book.leaves_by_edge else self._walk:
            seeds_by_time.setdefault(total - step.time, []).append(self._cell_of(step))
        leads, done = filled_array("i", _NO_THREAT, len(plot.cells)), 0
        for time, _, layer in rival_floods(Flood(plot.cells, plot.width), seeds_by_time):
            for cell in layer:
                leads[cell] = time - total
            done += len(layer)
            if done >= CELLS_PER_SLICE:
                yield done
                done = 0
        return leads

    def _cell_of(self, step: TimedState) -> int:
        row, column = step.state[0]
        return row * self._plot.width + column

    def _light(self, cell: int) -> None:
        self._fires.append(cell)
        self._plot.cells[cell] = FIRE

    def _put_out_last(self) -> None:
        self._plot.cells[self._fires.pop()] = OPEN
