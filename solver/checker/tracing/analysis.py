"""Finds a recorded run's variables, searches and current cell, from the shapes of its data alone."""

from bisect import bisect_right
from collections.abc import Generator, Iterator, Sequence
from operator import attrgetter, eq

from solver.checker.tracing import searches
from solver.checker.tracing.cell_states import HeldKeys
from solver.checker.tracing.endings import FINISHED
from solver.checker.tracing.events import writes
from solver.checker.tracing.flooded_regions import FloodedRegion, flooded_regions
from solver.checker.tracing.floods import FloodFinder, burning_in
from solver.checker.tracing.floor_plan import FloorPlan
from solver.checker.tracing.index_pairs import IndexPairs, cell_indexed, index_pairs_at, order_in
from solver.checker.tracing.maze_spans import maze_spans
from solver.checker.tracing.outline import SourceOutline
from solver.checker.tracing.record import Container, RunRecord
from solver.checker.tracing.searches import RecordedSearch, Visit
from solver.checker.tracing.variables import (
    Binding,
    MarkingSteps,
    Variable,
    VariableFinder,
    bindings_in,
    bindings_of,
)
from solver.maze import Position
from solver.problems import Problem
from solver.problems.forms.form import Case


class RunAnalysis:
    """The variables, searches and current cell that were found in the `span` of steps spent on one maze.

    `legs` are the `searches`, except that a single search which passes the lever is cut in two there.
    """

    def __init__(
        self,
        record: RunRecord,
        outline: SourceOutline,
        plan: FloorPlan,
        span: range,
        bindings: dict[str, list[Binding]],
    ) -> None:
        self.record, self.outline, self.plan, self.span = record, outline, plan, span
        self._bindings = bindings
        self.frontier_candidates: dict[str, Variable] = {}
        self.mark_candidates: dict[str, Variable] = {}
        self.searches: list[RecordedSearch] = []
        self.legs: list[RecordedSearch] = []
        self.regions: list[FloodedRegion] = []
        self.current: IndexPairs = {}
        self.tried: IndexPairs = {}
        self.can_tell_rows_from_columns = True

    @property
    def is_finished(self) -> bool:
        """Whether the code got to the end of this maze."""
        return self.span.stop <= self.record.last or self.record.ending.kind in FINISHED

    def has_ended(self, search: RecordedSearch) -> bool:
        """Return whether a search is over. One that the record breaks off might yet have put things right."""
        return search.until < self.span.stop or self.is_finished

    def old_since(self, leg: RecordedSearch) -> int:
        """Return the step before which a mark is an old one to a leg. Floods of regions share their marks."""
        return self.span.start if self.plan.has_regions or leg is self.legs[0] else leg.begin

    def old_marks(self, leg: RecordedSearch, variable: Variable) -> list[Position]:
        """Return the cells that were marked for an earlier search or maze, and were never cleared."""
        held, since = HeldKeys(variable), self.old_since(leg)
        held.go_to(variable.container_at(leg.ready), leg.ready)
        cells = [variable.fit.layout.cell(key) for key, (step, _, _) in held.now.items() if step < since]
        return [cell for cell in cells if cell and cell not in leg.seeds]

    def reached_by(self, search: RecordedSearch) -> set[Position]:
        """Return the cells that a search entered. If it adds cells untested, those are the ones it marks."""
        reached = {
            cell for each in search.marks for event in search.events_of(each) if (cell := each.cell(event))
        }
        added = {visit.cell for visit in search.adds + search.takes}
        tests_when_taken = search.marks and not all(map(self.plan.is_passable, added))
        return reached.union(search.seeds, () if tests_when_taken else added)

    def leg_at(self, step: int) -> RecordedSearch | None:
        """Return the leg that is under way at a step. Before any has begun, it is the first."""
        at = bisect_right(self.legs, step, key=attrgetter("begin"))
        return self.legs[max(0, at - 1)] if self.legs else None

    def lever_step(self) -> int | None:
        """Return the step at which the search from the lever begins, or else the lever is reached."""
        lever = self.plan.maze.lever
        steps = [leg.ready for leg in self.legs[1:] if lever in leg.seeds]
        for visits in (attrgetter("takes"), attrgetter("adds"), _marked):
            steps = steps or [each.step for leg in self.legs for each in visits(leg) if each.cell == lever]
        return steps[0] if steps else None

    def indexed_cells(self, calls: Sequence[Container], step: int) -> list[Position | None]:
        """Return the current cell and the neighbour being tried. Either may be unknown, or off the board."""
        return [cell_indexed(self.record, pairs, calls, step) for pairs in (self.current, self.tried)]

    def find(self, finder: VariableFinder) -> Iterator[float]:
        """Fill in the analysis, and yield now and then so that the work can be cancelled."""
        for name, given in self._bindings.items():
            if variable := finder.with_entries(name, given):
                self.frontier_candidates[name] = variable
            yield 0
        frontiers, moves = self._find_floods() if self.plan.has_floods else self._find_searches()
        for name, given in self._bindings.items():
            variable = finder.with_marks(name, given, moves) or self.frontier_candidates.get(name)
            if variable:
                self.mark_candidates[name] = variable
            yield 0
        self._choose(frontiers)
        yield 0
        self._find_index_pairs()

    def inherit_marks(self, earlier: "RunAnalysis") -> None:
        """Show the marks that the maze before left untouched, if the code makes no search of this one."""
        if self.searches or not self.span or not earlier.legs:
            return
        kept = [
            variable
            for variable in earlier.legs[-1].marks
            if (container := variable.container_at(self.span.start))
            and self._bindings[variable.name][-1][1] is container
            and not any(write.step in self.span for write in writes(self.record, container))
        ]
        if kept:
            self.searches = self.legs = [
                RecordedSearch(self.span.start, [], marks=kept, until=self.span.stop)
            ]

    def _find_searches(self) -> tuple[list[Variable], list[int]]:
        """Find the searches for a route. Return their frontiers, and the steps at which they moved on."""
        frontiers = searches.frontiers_among(_distinct(list(self.frontier_candidates.values())))
        found = [
            search for each in frontiers for search in searches.searches_of(each, self.record, self.plan)
        ]
        self.searches = searches.in_order(found)
        # A layer is taken as a whole once it is done, but the search has begun as soon as it is there.
        return frontiers, sorted(
            visit.step
            for search in self.searches
            for visit in (search.takes if search.frontiers[0].has_takes else search.adds)
        )

    def _find_floods(self) -> tuple[list[Variable], list[int] | MarkingSteps]:
        """Find the floods. Return their frontiers, and the steps at which they mark if there are any."""
        finder = FloodFinder(self.record, self.outline, self.plan, self.span)
        frontiers = _distinct(finder.frontiers_among(list(self.frontier_candidates.values())))
        floods = [flood for variable in frontiers for flood in finder.by_frontier(variable)]
        for flood in floods:
            flood.burning = burning_in(flood, set(self.plan.fires))
        if self.plan.has_regions:
            floods += finder.by_recursion(floods)
        marking = finder.marking_steps(floods)
        self.searches = searches.in_order(floods)
        return frontiers, marking if floods else []

    def _choose(self, frontiers: list[Variable]) -> None:
        """Choose each search's marks, and divide the searches into legs."""
        taken = {container for variable in frontiers for container in variable.events}
        usable = [
            each
            for each in self.mark_candidates.values()
            if each.looks_like_search and taken.isdisjoint(each.events)
        ]
        if self.plan.has_regions:
            # Where any cell may begin a flood, a list of sizes, directions or neighbours passes for marks.
            grown = [each for each in usable if any(container.changes for container in each.events)]
            lists = [each for each in grown if not each.fit.layout.stride]
            usable = [each for each in usable if not each.has_entries] or lists
        # Marks outlast a move, so a list or set that is made again for every cell or layer holds none.
        most = 2 * len(self.searches) + 2
        lasting = [
            each for each in usable if sum(map(bool, each.events.values())) <= most or _is_growing_copy(each)
        ]
        marks = _distinct(lasting)
        # If the code has a flood that never ran on this maze, what it writes is something else.
        if not self.searches and not (self.plan.has_regions and self.outline.has_flood):
            self.searches = searches.searches_in(marks, self.span)
        searches.choose_marks(self.searches, marks, self.plan, self.span.stop)
        if self.plan.has_regions:
            self._find_regions()
        self.legs, lever = list(self.searches), self.plan.maze.lever
        if (
            lever
            and len(self.legs) == 1
            and (second := searches.split_at_lever(self.legs[0], self.record, lever))
        ):
            self.legs.append(second)

    def _find_regions(self) -> None:
        """Find what each flood took in. A recursion begins at its first mark, and without one is no flood."""
        for flood in self.searches:
            flood.seeds = flood.seeds or [visit.cell for visit in _marked(flood)[:1]]
        self.searches = [flood for flood in self.searches if flood.seeds]
        self.regions = flooded_regions([flood for flood in self.searches if flood.running], self.plan)

    def _find_index_pairs(self) -> None:
        """Find the variables that hold the current cell, and the neighbour being tried."""
        shown = [variable for search in self.searches for variable in search.frontiers + search.marks]
        if not shown:
            return
        record, layout = self.record, shown[0].fit.layout
        takes = [visit for search in self.searches for visit in search.takes] if shown[0].has_takes else []
        finds = [
            visit
            for search in self.searches
            for visit in search.adds[len(search.seeds) :] or _marked(search)[1:]
        ]
        if not shown[0].has_takes:  # A layer that is made in one statement says nothing of single cells.
            finds = [visit for search in self.searches for visit in _marked(search)[1:]] or finds
        self.tried = index_pairs_at(record, finds, layout, eq)
        self.current = index_pairs_at(record, takes, layout, eq)
        if not self.current:
            known = self.plan.marks.union(visit.cell for visit in finds)
            beside = index_pairs_at(
                record, finds, layout, lambda at, to: at in known and self.plan.are_neighbours(at, to)
            )
            tried = {field for each in self.tried.values() for field in (each.row, each.column)}
            self.current = {
                title: each for title, each in beside.items() if tried.isdisjoint((each.row, each.column))
            }
        if not self.current:
            self.current, self.tried = self.tried, {}


def analyse_run(
    record: RunRecord, problem: Problem, case: Case, source: str
) -> Generator[float, None, list[RunAnalysis]]:
    """Return the analysis of a run for each maze of its input."""
    outline, bindings, analyses = SourceOutline(source), bindings_of(record), list[RunAnalysis]()
    for maze, span in zip(case, maze_spans(record, outline, len(case)), strict=True):
        plan = FloorPlan(problem, maze)
        analyses.append((yield from _analyse(record, outline, plan, span, bindings_in(bindings, span))))
        if len(analyses) > 1:
            analyses[-1].inherit_marks(analyses[-2])
    return analyses


def _analyse(
    record: RunRecord,
    outline: SourceOutline,
    plan: FloorPlan,
    span: range,
    bindings: dict[str, list[Binding]],
) -> Generator[float, None, RunAnalysis]:
    """Return the analysis of the steps spent on one maze.

    Where the walls do not tell rows from columns, the way that the code indexes its grids does.
    """
    for prefers_swapped in (False, True):
        analysis = RunAnalysis(record, outline, plan, span, bindings)
        yield from analysis.find(VariableFinder(record, plan, span, prefers_swapped))
        shown = [each for search in analysis.searches for each in search.frontiers or search.marks]
        if not any(variable.fit.is_ambiguous for variable in shown):
            break
        order = order_in(outline.source, [*analysis.current.values(), *analysis.tried.values()])
        analysis.can_tell_rows_from_columns = order > 0
        if order >= 0:
            break
    return analysis


def _marked(search: RecordedSearch) -> list[Visit]:
    return search.visits_in(search.marks[0]) if search.marks else []


def _is_growing_copy(variable: Variable) -> bool:
    """Return whether each of a variable's containers is a copy of the last, with more in it."""
    firsts = [{event.key for event in events} for events in list(variable.events.values())[1:3]]
    return len(firsts) == 2 and bool(firsts[0]) and firsts[0] <= firsts[1]


def _distinct(variables: list[Variable]) -> list[Variable]:
    """Return the variables, without those that are only other names for the containers of others."""
    kept: list[Variable] = []
    containers: set[Container] = set()
    for variable in sorted(variables, key=lambda each: (each.is_alias, -len(each.events))):
        if not variable.events.keys() <= containers:
            kept.append(variable)
            containers.update(variable.events)
    return [variable for variable in variables if variable in kept]
