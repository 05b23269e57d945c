"""Accepts a variable as cells of the grid only if its keys agree with the cells that the code reads."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from typing import NamedTuple

from solver.checker.tracing.events import Key, KeyEvent, entries
from solver.checker.tracing.floor_plan import MOST_FIELDS, FloorPlan
from solver.checker.tracing.key_layouts import KeyLayout, LayoutFit
from solver.checker.tracing.record import GONE, Container, RunRecord
from solver.checker.tracing.unlisted.copies import MARGINS
from solver.checker.tracing.variables import Binding, Variable, VariableFinder
from solver.maze import Position

SAMPLE = 400  # How many of a variable's events are judged.
NEAR = 6  # By how many steps a read may come before or after the event that it explains.
LAST_FEW = 3  # The cell that a search comes from may be read after the one that it goes to.
LEAST_AGREEMENT = 0.75  # The share, of the events that have a read near them, that agree with it.
LEAST_CELLS = 3  # Fewer may agree by chance, unless they are all that a variable holds and agree closely.
MOST_OVERSHOOT = 2  # How far off the grid a neighbour may lie that is added before it is tested.


class KnownCells:
    """The cells that the code is known to deal with at certain steps."""

    def __init__(self, cells: Iterable[tuple[int, Position | None]]) -> None:
        self.at: dict[int, list[Position]] = {}
        for step, cell in cells:
            if cell is not None:
                self.at.setdefault(step, []).append(cell)
        self._steps = sorted(self.at)

    def around(self, step: int, before: int, after: int) -> list[Position]:
        """Return the cells of so many such steps up to this one, and so many after it, if they are near."""
        at = bisect_right(self._steps, step)
        steps = self._steps[max(0, at - before) : at + after]
        return [cell for each in steps if abs(each - step) <= NEAR for cell in self.at[each]]


class _Witnessed(NamedTuple):
    """An event's key, the cells that are known `near` it, and those at the `nearest` step among them."""

    key: Key
    near: list[Position]
    nearest: list[Position]


class _Agreement(NamedTuple):
    """How well a layout agrees: on how many events, and whether always with the nearest cells."""

    score: tuple[int, bool]
    layout: KeyLayout
    is_sure: bool


class ProvenVariableFinder(VariableFinder):
    """Finds variables by the `lookups` of the grid. A frontier so proven is evidence for the marks.

    Where a short search proves nothing, a name keeps the layout that it has `proven` on the other grids.
    """

    def __init__(
        self,
        record: RunRecord,
        plan: FloorPlan,
        span: range,
        lookups: KnownCells,
        level_height: int,
        proven: dict[str, KeyLayout],
    ) -> None:
        super().__init__(record, plan, span, prefers_swapped=False)
        self._lookups, self._level_height = lookups, level_height
        self._proven = proven
        self._frontiers: list[KnownCells] = []

    def with_entries(self, name: str, bindings: list[Binding]) -> Variable | None:
        variable = super().with_entries(name, bindings)
        if variable and variable.has_takes:
            changes = [(event.step - 1, variable.cell(event)) for event in variable.history]
            self._frontiers.append(KnownCells(changes))
        return variable

    def _fit_of_entries(self, name: str, containers: list[Container]) -> LayoutFit | None:
        """Return the layout that the adds prove, or the takes if the code tests a cell only as it takes it.

        A queue's first entries may lie near reads that are not theirs, so the later adds are asked first.
        """
        histories = (list(self._in_span(entries(self._record, each))) for each in containers)
        dated = ((event.step > history[0].step, event) for history in histories for event in history)
        sample = list(islice(dated, SAMPLE))
        keys = list(dict.fromkeys(event.key for _, event in sample))
        adds = [event for _, event in sample if event.value is not GONE]
        later = [event for is_later, event in sample if is_later and event.value is not GONE]
        takes = [event for _, event in sample if event.value is GONE]
        found = [self._best_layouts(keys, events, self._lookups) for events in (later, adds)]
        # The first neighbour that is read after each take would pass for that cell under another margin.
        return self._only_fit(
            name, keys, found if any(found) else [self._best_layouts(keys, takes, self._lookups)]
        )

    def _fit_of_marks(self, name: str, events: Iterable[KeyEvent], container: Container) -> LayoutFit | None:
        sample = list(islice(events, SAMPLE))
        keys = list(dict.fromkeys(event.key for event in sample))
        found = (self._best_layouts(keys, sample, each) for each in (self._lookups, *self._frontiers))
        return self._only_fit(name, keys, found)

    def _only_fit(self, name: str, keys: list[Key], findings: Iterable[list[KeyLayout]]) -> LayoutFit | None:
        """Return the fit of the first of these findings that leaves one layout, and no doubt."""
        layout = next((best[0] for best in findings if len(best) == 1), self._proven.get(name))
        if layout is None or not keys or not self._is_on_grid(list(map(layout.cell, keys))):
            return None
        return LayoutFit(layout, 1, 1, 1, True, False)

    def _best_layouts(self, keys: list[Key], events: list[KeyEvent], known: KnownCells) -> list[KeyLayout]:
        """Return the layouts that put the most events on a cell known near them, if that is enough.

        Layouts that read all the keys alike count as one. A tie goes to one that is always the nearest.
        """
        witnessed = [
            _Witnessed(key, near, known.around(step - 1, int(value is not GONE), int(value is GONE)))
            for step, key, value in events
            if (near := known.around(step - 1, LAST_FEW, 1))
        ]
        agreeing: dict[tuple[Position | None, ...], _Agreement] = {}
        for layout in self._layouts(keys) if witnessed else ():
            agreed = [cell for each in witnessed if (cell := layout.cell(each.key)) in each.near]
            if len(agreed) < LEAST_AGREEMENT * len(witnessed):
                continue
            cells, is_nearest = tuple(map(layout.cell, keys)), _is_nearest(layout, witnessed)
            is_close = is_nearest and known is self._lookups and not layout.stride
            is_sure = len(set(agreed)) >= (min(LEAST_CELLS, len(set(cells))) if is_close else LEAST_CELLS)
            if self._is_on_grid(cells) and (is_sure or not layout.stride):
                agreeing.setdefault(cells, _Agreement((len(agreed), is_nearest), layout, is_sure))
        # One that may be chance proves nothing, but it keeps a worse one from being chosen.
        most = max([each.score for each in agreeing.values()], default=None)
        best = [each for each in agreeing.values() if each.score == most]
        return [each.layout for each in best] if all(each.is_sure for each in best) else []

    def _is_on_grid(self, cells: Sequence[Position | None]) -> bool:
        rows, columns = (
            range(-MOST_OVERSHOOT, side + MOST_OVERSHOOT) for side in (self._plan.height, self._plan.width)
        )
        return all(cell is None or (cell[0] in rows and cell[1] in columns) for cell in cells)

    def _layouts(self, keys: list[Key]) -> list[KeyLayout]:
        """Return the layouts that the keys could have, the more usual ones first."""
        count = min(max(map(len, keys)), MOST_FIELDS)
        fields = [at for at in range(count) if any(_number(key, at) >= 0 for key in keys)]
        if self._level_height:
            return [
                KeyLayout(row, column, level=level, level_height=self._level_height)
                for level, row, column in permutations(fields, 3)
            ]
        pairs = list(permutations(fields, 2))
        if len(set(map(len, keys))) > 1:
            pairs = [(-2, -1), (-1, -2), *pairs]  # An entry may be a whole path.
        height, width = self._plan.height, self._plan.width
        # A flat index outgrows any row or column.
        flat = [at for at in fields if any(_number(key, at) >= max(height, width) for key in keys)]
        return [
            *[KeyLayout(*pair, margin) for margin in MARGINS for pair in pairs],
            *[KeyLayout(at, at, margin, width + 2 * margin) for margin in (0, 1) for at in flat],
            *[KeyLayout(at, at, 0, height, is_swapped=True) for at in flat],
        ]


def _is_nearest(layout: KeyLayout, witnessed: list[_Witnessed]) -> bool:
    """Return whether a layout puts every event on a cell of the known step that is nearest to it."""
    return all(layout.cell(each.key) in each.nearest for each in witnessed)


def _number(key: Key, at: int) -> int:
    """Return a field of a key if it is a whole number, or else -1."""
    return key[at] if at < len(key) and type(key[at]) is int else -1
