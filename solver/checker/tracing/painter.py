"""Works out what the board shows at a step, from the variables that were found or that the person chose."""

from typing import NamedTuple, TypedDict

from solver.checker.tracing.analysis import RunAnalysis
from solver.checker.tracing.cell_states import CellStates, HeldKeys
from solver.checker.tracing.key_layouts import KeyLayout
from solver.checker.tracing.record import Container
from solver.checker.tracing.variables import Variable
from solver.maze import Position

# Two choices that cannot be mistaken for the name of a variable.
AUTOMATIC, NOTHING = "", "-"


class PaintChoice(TypedDict):
    """The person's choice of what to paint. `marks` and `frontier` are names, AUTOMATIC or NOTHING."""

    marks: str
    swaps_marks: bool
    frontier: str
    swaps_frontier: bool
    layer: int  # Among the `layers` of the marks, or -1 for all.


NO_CHOICE = PaintChoice(
    marks=AUTOMATIC, swaps_marks=False, frontier=AUTOMATIC, swaps_frontier=False, layer=-1
)


class Painting(NamedTuple):
    """What the board shows at a step, and the variables and layouts that it was read from."""

    states: CellStates
    marks: list[Variable]
    frontiers: list[Variable]
    current: Position | None
    tried: Position | None
    layouts: dict[Variable, KeyLayout]


class CellPainter:
    """Makes the `Painting` of any step of an analysed run."""

    def __init__(self, analysis: RunAnalysis) -> None:
        self._analysis = analysis
        self._held_keys: dict[Variable, HeldKeys] = {}

    def paint(self, step: int, choice: PaintChoice = NO_CHOICE) -> Painting:
        analysis, states = self._analysis, CellStates()
        leg, calls = analysis.leg_at(step), analysis.record.calls(step)
        marks = _chosen(choice["marks"], analysis.mark_candidates, leg.marks if leg else [])
        frontiers = _chosen(choice["frontier"], analysis.frontier_candidates, leg.frontiers if leg else [])
        since = analysis.old_since(leg) if leg and step >= leg.ready else 0
        layouts = {variable: _layout(variable, choice["swaps_marks"]) for variable in marks}
        for variable in marks:
            layer = variable.layers[choice["layer"]] if 0 <= choice["layer"] < len(variable.layers) else None
            states.add_marks(self._held(variable, calls, step), layouts[variable], layer, since)
        for variable in frontiers:
            layouts[variable] = _layout(variable, choice["swaps_frontier"])
            states.add_frontier(self._held(variable, calls, step), layouts[variable])
        # A search marks its start just before it begins, so that mark is not an old one.
        states.marks |= states.old.intersection(leg.seeds if leg else ())
        states.old -= states.marks
        if leg and choice["marks"] == AUTOMATIC and not choice["swaps_marks"]:
            states.regions = self._regions(step)
            states.burning = {visit.cell for visit in leg.burning if visit.step <= step}
        is_swapped = choice["swaps_frontier" if frontiers else "swaps_marks"]
        cells = analysis.indexed_cells(calls, step)
        cells = [(cell[1], cell[0]) if cell and is_swapped else cell for cell in cells]
        current, tried = (cell if analysis.plan.has(cell) else None for cell in cells)
        return Painting(states, marks, frontiers, current, tried, layouts)

    def _regions(self, step: int) -> dict[Position, int]:
        """Return the region of each cell that a flood has taken in, in the sweep that is under way."""
        begun = [region for region in self._analysis.regions if region.flood.begin <= step]
        return {
            cell: number
            for number, region in enumerate(begun)
            if region.sweep == begun[-1].sweep
            for cell, since in region.cells.items()
            if since <= step
        }

    def _held(self, variable: Variable, calls: list[Container], step: int) -> HeldKeys:
        """Return the keys that a variable holds at a step. Out of scope, it keeps its last container."""
        containers = self._analysis.record.containers
        values = [scope.at(step).get(variable.name) for scope in calls]
        live = [containers[value] for value in values if type(value) is bytes]
        held_keys = self._held_keys.setdefault(variable, HeldKeys(variable))
        held_keys.go_to(live[0] if live else variable.container_at(step), step)
        return held_keys


def _chosen(name: str, variables: dict[str, Variable], found: list[Variable]) -> list[Variable]:
    return [variables[name]] if name in variables else [] if name == NOTHING else found


def _layout(variable: Variable, is_swapped: bool) -> KeyLayout:
    return variable.fit.layout.swapped() if is_swapped else variable.fit.layout
