"""Makes the picture of a step from the variables that were found, or from those that the person chose."""

from typing import NamedTuple, TypedDict

from solver.checker.tracing.picture import Holdings, Picture
from solver.checker.tracing.pointers import pointed_at
from solver.checker.tracing.readings import Reading
from solver.checker.tracing.record import Box
from solver.checker.tracing.survey import Survey
from solver.checker.tracing.variables import Variable
from solver.maze import Position

# No variable has these names.
AUTOMATIC, NOTHING = "", "-"


class Choice(TypedDict):
    """A variable's name, AUTOMATIC or NOTHING, and whether its rows and columns are swapped."""

    marks: str
    swaps_marks: bool
    frontier: str
    swaps_frontier: bool
    layer: int  # Among the `layers` of the marks, or -1 for all.


NO_CHOICE = Choice(marks=AUTOMATIC, swaps_marks=False, frontier=AUTOMATIC, swaps_frontier=False, layer=-1)


class Painting(NamedTuple):
    picture: Picture
    marks: list[Variable]
    frontiers: list[Variable]
    current: Position | None
    tried: Position | None
    readings: dict[Variable, Reading]


class Painter:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._holdings: dict[Variable, Holdings] = {}

    def paint(self, step: int, choice: Choice = NO_CHOICE) -> Painting:
        survey, picture = self._survey, Picture()
        leg, calls = survey.leg_at(step), survey.record.calls(step)
        marks = _chosen(choice["marks"], survey.marked, leg.marks if leg else [])
        frontiers = _chosen(choice["frontier"], survey.listed, leg.frontiers if leg else [])
        since = leg.begin if leg and leg is not survey.legs[0] and step >= leg.ready else 0
        readings = {variable: _reading(variable, choice["swaps_marks"]) for variable in marks}
        for variable in marks:
            layer = variable.layers[choice["layer"]] if 0 <= choice["layer"] < len(variable.layers) else None
            picture.add_marks(self._held(variable, calls, step), readings[variable], layer, since)
        for variable in frontiers:
            readings[variable] = _reading(variable, choice["swaps_frontier"])
            picture.add_frontier(self._held(variable, calls, step), readings[variable])
        # A search marks where it sets out from just before it begins.
        picture.marks |= picture.old.intersection(leg.seeds if leg else ())
        picture.old -= picture.marks
        is_swapped = choice["swaps_frontier" if frontiers else "swaps_marks"]
        cells = [pointed_at(survey.record, each, calls, step) for each in (survey.current, survey.tried)]
        cells = [(cell[1], cell[0]) if cell and is_swapped else cell for cell in cells]
        current, tried = (cell if survey.ground.has(cell) else None for cell in cells)
        return Painting(picture, marks, frontiers, current, tried, readings)

    def _held(self, variable: Variable, calls: list[Box], step: int) -> Holdings:
        """The box that the name has in the calls under way. If it has none, the last that it had."""
        boxes = self._survey.record.boxes
        values = [scope.at(step).get(variable.name) for scope in calls]
        live = [boxes[value] for value in values if type(value) is bytes]
        holdings = self._holdings.setdefault(variable, Holdings(variable))
        holdings.go_to(live[0] if live else variable.box_at(step), step)
        return holdings


def _chosen(name: str, variables: dict[str, Variable], found: list[Variable]) -> list[Variable]:
    return [variables[name]] if name in variables else [] if name == NOTHING else found


def _reading(variable: Variable, is_swapped: bool) -> Reading:
    return variable.fit.reading.swapped() if is_swapped else variable.fit.reading
