"""Analyses a run on a typed input: its grids, and the searches that the code is proven to make on them."""

from bisect import bisect_right
from collections.abc import Generator, Iterator, Sequence
from itertools import chain, groupby
from operator import itemgetter

from solver.checker.tracing.analysis import RunAnalysis
from solver.checker.tracing.floor_plan import FloorPlan
from solver.checker.tracing.key_layouts import KeyLayout
from solver.checker.tracing.outline import SourceOutline
from solver.checker.tracing.record import Container, RunRecord
from solver.checker.tracing.unlisted.evidence import KnownCells, ProvenVariableFinder
from solver.checker.tracing.unlisted.input_grids import InputGrid, TypedGrids
from solver.checker.tracing.unlisted.lookups import lookups_in
from solver.checker.tracing.unlisted.spans import GridSpan, grid_spans, takes_turns
from solver.checker.tracing.variables import Binding, bindings_in, bindings_of
from solver.maze import Maze, Position

# With fewer marks than this, two numbers may agree with them all by chance.
LEAST_MARKS_FOR_A_PAIR = 5


class GridAnalysis(RunAnalysis):
    """The analysis of the steps spent on one `grid` of a typed input. Without a grid it finds nothing.

    To it every cell is open, and a search may begin anywhere.
    """

    def __init__(
        self, record: RunRecord, outline: SourceOutline, span: GridSpan, bindings: dict[str, list[Binding]]
    ) -> None:
        self.grid = span.grid
        self.level_height = span.lookups[0].level_height if span.lookups else 0
        height, width = (span.grid.height, span.grid.width) if span.grid else (1, 1)
        plan = FloorPlan(None, Maze(height, width, b"O" * (height * width), "regions"))
        super().__init__(record, outline, plan, span.steps, bindings_in(bindings, span.steps))
        self._lookups = KnownCells((each.step, each.cell) for each in span.lookups)

    def prove(self, proven: dict[str, KeyLayout]) -> Iterator[float]:
        """Fill in the analysis with what the lookups of the grid, or the `proven` layouts, bear out."""
        if self._lookups.at:
            yield from self.find(
                ProvenVariableFinder(
                    self.record, self.plan, self.span, self._lookups, self.level_height, proven
                )
            )
        self.regions = []  # Whether the problem is about regions is not known.

    def indexed_cells(self, calls: Sequence[Container], step: int) -> list[Position | None]:
        """Return the cell that a running search took last, and the one that the next statement reads."""
        leg = self.leg_at(step)
        current = None
        if leg and step in leg.running:
            taken = bisect_right(leg.takes, step, key=itemgetter(0))
            current = leg.takes[taken - 1].cell if taken else super().indexed_cells(calls, step)[0]
            # Until a loop over a layer gives them values, its variables have those of an earlier loop.
            if leg.frontiers and not any(each.cell == current and each.step <= step for each in leg.adds):
                current = None
        return [current, next((cell for cell in self._lookups.at.get(step, ()) if cell != current), None)]

    def _find_index_pairs(self) -> None:
        """Find the variables of the current cell only for a search that takes none, and only if sure."""
        marks = sum(len(search.visits_in(each)) for search in self.searches for each in search.marks[:1])
        has_takes = any(search.takes for search in self.searches)
        if marks >= LEAST_MARKS_FOR_A_PAIR and not has_takes and not self.level_height:
            super()._find_index_pairs()
            # In a loop over a layer, a pair that was found alone is the neighbour's.
            is_neighbour = not self.tried and any(search.frontiers for search in self.searches)
            self.current = {
                title: pair for title, pair in self.current.items() if not (pair.is_in_doubt or is_neighbour)
            }


def analyse_typed_run(
    record: RunRecord, typed: TypedGrids, source: str
) -> Generator[float, None, list[GridAnalysis]]:
    """Return the analyses of a run, in order. Their spans cover it."""
    outline, bindings = SourceOutline(source), bindings_of(record)
    # `places[i][row][column]` reads one of several grids, unless the code keeps turning from one to another.
    lookups = yield from lookups_in(record, outline.tree, typed, most_indices=2)
    is_whole = all(grid in typed.grids for grid, _ in groupby(each.grid for each in lookups))
    if not lookups or not is_whole or takes_turns(lookups):
        lookups = yield from lookups_in(record, outline.tree, typed, most_indices=3)
    if lookups:
        spans = grid_spans(record, outline, lookups)
    else:
        spans = [GridSpan(range(record.last + 1), typed.grids[0] if typed.grids else None, [])]
    analyses = [GridAnalysis(record, outline, span, bindings) for span in spans]
    for analysis in analyses:
        yield from analysis.prove({})
    proven = _proven_layouts(analyses)
    for at, span in enumerate(spans):
        if proven and not analyses[at].searches:
            analyses[at] = GridAnalysis(record, outline, span, bindings)
            yield from analyses[at].prove(proven)
    return analyses


def _proven_layouts(analyses: list[GridAnalysis]) -> dict[str, KeyLayout]:
    """Return the layout of each name that has the same one wherever it is shown, whatever the grid's size."""
    found: dict[str, set[KeyLayout]] = {}
    for search in chain.from_iterable(analysis.searches for analysis in analyses):
        for variable in search.frontiers + search.marks:
            # Cells on the diagonal alone fit either way round.
            if any(cell and cell[0] != cell[1] for cell in map(variable.cell, variable.history)):
                found.setdefault(variable.name, set()).add(variable.fit.layout)
    only = {name: layouts.pop() for name, layouts in found.items() if len(layouts) == 1}
    return {name: layout for name, layout in only.items() if not (layout.stride or layout.level_height)}


def grids_among(typed: TypedGrids, read: Sequence[InputGrid | None]) -> list[InputGrid]:
    """Return an input's grids in order: those that the code read, and those on the other lines."""
    sure = {grid.first_line: grid for grid in read if grid}.values()
    taken = {line for grid in sure for line in grid.lines}
    return sorted([*sure, *[grid for grid in typed.grids if taken.isdisjoint(grid.lines)]])
