"""The fewest walls to remove, under any rules.

A cheap walk gives walls that are enough. To find fewer, or to prove that there are none, the search collects
cuts: sets of walls of which one has to go. It tries the smallest sets that take a wall from every cut. Each
set that fails gives new cuts, which rule out many others.
"""

from solver.explain.walls.reach import find_cut
from solver.explain.walls.three_arms import SAFE_RULES
from solver.explain.walls.wall_moves import (
    OutOfStepsError,
    Steps,
    WallMoves,
    walls_of_a_cheap_walk,
    without_walls,
)
from solver.explain.work import Work
from solver.rules.course import Course
from solver.search import explore
from solver.stand_ins import sorted_by

# The rules for which `WallMoves` is known to overlook no move. Under any other, no set is called the fewest.
KNOWN_RULES = SAFE_RULES + ("slide", "break", "fire", "jumps")
# Each wall of a set takes a level of recursion.
MOST_WALLS_TRIED = 30
STEPS_TO_SEARCH_A_STATE = 2


class CutSearch:
    """The search for the fewest walls to remove from one course that has no way out."""

    def __init__(self, course: Course) -> None:
        self._course, self._steps = course, Steps()
        self._graph = WallMoves(course, self._steps)
        self._enough: list[int] = []  # The smallest set so far that is known to open a way.
        self._cuts: list[set[int]] = []
        self._was_too_few = False  # Whether a set was given up only because it could have no more walls.

    def run(self) -> Work[tuple[list[int], bool]]:
        """Return the indexes of the walls, or none, and whether that is certain, as a `Removal` has them."""
        try:
            is_certain = yield from self._search()
        except OutOfStepsError:
            is_certain = False
        return self._enough, is_certain and not self._course.rules.rules_outside(KNOWN_RULES)

    def _search(self) -> Work[bool]:
        walls = yield from walls_of_a_cheap_walk(self._graph)
        if walls is None:
            return True
        course = self._course
        never_turns_back = not (course.useful or course.rules.slides)
        fewest = len(walls) if never_turns_back else 1
        yield from self._make_enough(walls, fewest)
        for count in range(fewest, MOST_WALLS_TRIED + 1):
            if count == len(self._enough):
                return True
            self._was_too_few = False
            if (yield from self._complete([], count, set())) or not self._was_too_few:
                return True
        return fewest == len(self._enough)

    def _make_enough(self, walls: list[int], fewest: int) -> Work[None]:
        """Add to a cheap walk's walls until they really open a way, and then drop any that it can spare.

        No fewer than `fewest` can do.
        """
        while not (yield from self._opens_a_way(walls)):
            more = yield from walls_of_a_cheap_walk(self._graph_without(walls))
            if not more:
                return
            walls = walls + more
        self._enough = walls
        for spared in walls:
            others = [wall for wall in self._enough if wall != spared]
            if len(others) >= fewest and (yield from self._opens_a_way(others)):
                self._enough = others

    def _complete(self, chosen: list[int], spare: int, barred: set[int]) -> Work[bool]:
        """Try to open a way with up to `spare` more walls than those chosen, and none that is barred."""
        self._steps.count += len(self._cuts)
        yield from self._steps.pause()
        taken = set(chosen)
        missed = [cut for cut in self._cuts if taken.isdisjoint(cut)] or (yield from self._new_cuts(chosen))
        if not missed and (yield from self._opens_a_way(chosen)):
            self._enough = chosen
            return True
        if not missed and not spare:
            self._was_too_few = True
            return False
        if not missed:
            # The removal did harm. This cut holds only once the chosen walls are gone, so it is not kept.
            missed = [set((yield from find_cut(self._graph_without(chosen), [])) or [])]
        missed = sorted_by(len, [cut - barred for cut in missed])
        self._steps.count += sum(map(len, missed)) // 8
        if not missed[0]:
            return False
        if _count_apart(missed) > spare:
            self._was_too_few = True
            return False
        barred = set(barred)
        for wall in sorted_by(lambda wall: (-sum([wall in cut for cut in missed]), wall), missed[0]):
            self._steps.count += len(missed) // 2
            if (yield from self._complete(chosen + [wall], spare - 1, barred)):
                return True
            barred.add(wall)  # Every set with this wall has now been tried.
        return False

    def _new_cuts(self, chosen: list[int]) -> Work[list[set[int]]]:
        """Return cuts that the chosen walls miss, no two with a wall in common, and keep them."""
        cuts: list[set[int]] = []
        removed = list(chosen)
        while cut := (yield from find_cut(self._graph, removed)):
            cuts.append(set(cut))
            removed += cut
        self._cuts += cuts
        return cuts

    def _opens_a_way(self, walls: list[int]) -> Work[bool]:
        """Return whether the maze really has a way out once these walls are gone."""
        yield from self._steps.pause()
        self._steps.count += STEPS_TO_SEARCH_A_STATE * self._course.count_states(most_breaks=1)
        return explore(without_walls(self._course, walls)).has_way_out

    def _graph_without(self, walls: list[int]) -> WallMoves:
        self._steps.count += len(self._course.cells)
        return WallMoves(without_walls(self._course, walls), self._steps)


def _count_apart(cuts: list[set[int]]) -> int:
    """Return how many of the cuts can be picked with no wall in common. Each needs a wall of its own."""
    used: set[int] = set()
    count = 0
    for cut in cuts:
        if used.isdisjoint(cut):
            used.update(cut)
            count += 1
    return count
