"""All that can be told of a run from the shapes of its data: its variables, searches and current cell."""

from bisect import bisect_right
from collections.abc import Generator, Iterator
from operator import attrgetter, eq

from solver.checker.tracing import searches
from solver.checker.tracing.pointers import Pointers, order_in, pointers_at
from solver.checker.tracing.readings import Ground
from solver.checker.tracing.record import Box, Record
from solver.checker.tracing.searches import Search, Visit
from solver.checker.tracing.variables import Binding, Finder, Variable, bindings_of
from solver.maze import Maze


class Survey:
    """`legs` are the `searches`, but that a lone search which goes past the lever is two."""

    def __init__(self, record: Record, maze: Maze) -> None:
        self.record, self.ground = record, Ground(maze)
        self.listed: dict[str, Variable] = {}  # Those that can be painted as a frontier,
        self.marked: dict[str, Variable] = {}  # and as marks.
        self.searches: list[Search] = []
        self.legs: list[Search] = []
        self.current: Pointers = {}
        self.tried: Pointers = {}
        self.knows_rows = True  # From columns.

    def leg_at(self, step: int) -> Search | None:
        """Before the first has begun, it is the first."""
        at = bisect_right(self.legs, step, key=attrgetter("begin"))
        return self.legs[max(0, at - 1)] if self.legs else None

    def lever_step(self) -> int | None:
        """Where the search from the lever begins, or else where one first comes to it."""
        lever = self.ground.maze.lever
        steps = [leg.ready for leg in self.legs[1:] if lever in leg.seeds]
        for visits in (attrgetter("takes"), attrgetter("adds"), _marked):
            steps = steps or [each.step for leg in self.legs for each in visits(leg) if each.cell == lever]
        return steps[0] if steps else None

    def find(self, bindings: dict[str, list[Binding]], prefers_swapped: bool) -> Iterator[float]:
        record, finder = self.record, Finder(self.record, self.ground, prefers_swapped)
        for name, given in bindings.items():
            if variable := finder.with_entries(name, given):
                self.listed[name] = variable
            yield 0
        frontiers = searches.frontiers_among(_distinct(list(self.listed.values())))
        self.searches = searches.searches_by(frontiers, record, self.ground)
        # A layer is taken as a whole once it is done, but the search has begun as soon as it is there.
        moves = [
            visit.step
            for search in self.searches
            for visit in (search.takes if search.frontiers[0].has_takes else search.adds)
        ]
        for name, given in bindings.items():
            if variable := finder.with_marks(name, given, sorted(moves)) or self.listed.get(name):
                self.marked[name] = variable
            yield 0
        self._choose(frontiers)
        yield 0
        self._point()

    def _choose(self, frontiers: list[Variable]) -> None:
        taken = {box for variable in frontiers for box in variable.events}
        usable = [each for each in self.marked.values() if each.is_search and taken.isdisjoint(each.events)]
        # Marks last. Of lists and sets that are made again for every cell or layer, none is the marks.
        most = 2 * len(self.searches) + 2
        lasting = [each for each in usable if sum(map(bool, each.events.values())) <= most or _grows(each)]
        marks = _distinct(lasting)
        self.searches = self.searches or searches.searches_in(marks)
        searches.choose_marks(self.searches, marks, self.ground, self.record.last)
        self.legs, lever = list(self.searches), self.ground.maze.lever
        if (
            lever
            and len(self.legs) == 1
            and (second := searches.split_at_lever(self.legs[0], self.record, lever))
        ):
            self.legs.append(second)

    def _point(self) -> None:
        shown = [variable for search in self.searches for variable in search.frontiers + search.marks]
        if not shown:
            return
        record, reading = self.record, shown[0].fit.reading
        takes = [visit for search in self.searches for visit in search.takes] if shown[0].has_takes else []
        finds = [visit for search in self.searches for visit in search.adds[1:] or _marked(search)[1:]]
        if not shown[0].has_takes:  # A layer that is made in one statement says nothing of single cells.
            finds = [visit for search in self.searches for visit in _marked(search)[1:]] or finds
        self.tried = pointers_at(record, finds, reading, eq)
        self.current = pointers_at(record, takes, reading, eq)
        if not self.current:
            known = self.ground.marks.union(visit.cell for visit in finds)
            beside = pointers_at(
                record, finds, reading, lambda at, to: at in known and self.ground.are_neighbours(at, to)
            )
            tried = {field for each in self.tried.values() for field in (each.row, each.column)}
            self.current = {
                title: each for title, each in beside.items() if tried.isdisjoint((each.row, each.column))
            }
        if not self.current:
            self.current, self.tried = self.tried, {}


def survey_of(record: Record, maze: Maze, source: str) -> Generator[float, None, Survey]:
    """Where the walls do not tell rows from columns, the way that the code indexes its grids does."""
    bindings = bindings_of(record)
    for prefers_swapped in (False, True):
        survey = Survey(record, maze)
        yield from survey.find(bindings, prefers_swapped)
        shown = [each for search in survey.searches for each in search.frontiers or search.marks]
        if not any(variable.fit.is_ambiguous for variable in shown):
            break
        order = order_in(source, [*survey.current.values(), *survey.tried.values()])
        survey.knows_rows = order > 0
        if order >= 0:
            break
    return survey


def _marked(search: Search) -> list[Visit]:
    return search.visits_in(search.marks[0]) if search.marks else []


def _grows(variable: Variable) -> bool:
    """Whether its boxes are searches of their own, or each a copy of the last with more."""
    firsts = [{event.key for event in events} for events in list(variable.events.values())[1:3]]
    return len(firsts) == 2 and bool(firsts[0]) and firsts[0] <= firsts[1]


def _distinct(variables: list[Variable]) -> list[Variable]:
    """Without those that are only other names for the boxes of others."""
    kept: list[Variable] = []
    boxes: set[Box] = set()
    for variable in sorted(variables, key=lambda each: (each.is_alias, -len(each.events))):
        if not variable.events.keys() <= boxes:
            kept.append(variable)
            boxes.update(variable.events)
    return [variable for variable in variables if variable in kept]
