"""Makes the frames of Watch my code. A frame is all that is shown of the person's code at one step."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from solver.checker.tracing.analysis import RunAnalysis
from solver.checker.tracing.painter import CellPainter, PaintChoice, Painting
from solver.checker.tracing.record import Container
from solver.checker.tracing.refusals import blames_line
from solver.checker.tracing.search_finding import SearchFinding
from solver.checker.tracing.value_text import summary_text, written
from solver.maze import Position
from solver.problems.limits import BrokenLimit
from ui.engine.wire import RawBytes
from ui.parts.trace import sentences
from ui.parts.trace.picture import PictureMaker
from ui.parts.trace.sentences import Words
from ui.stepping.sight import Sight, widened

MOST_VARIABLES, MOST_LAYERS = 60, 100
# The entry in the board's key for the cells of each kind of finding.
KEY_ENTRIES = {
    **dict.fromkeys(("missed", "shut_in", "unreached", "unflooded", "unflooded_old"), "missed"),
    **dict.fromkeys(("left_out", "left_out_old", "source", "fire"), "left"),
    **dict.fromkeys(("distance", "time"), "wrong"),
    **dict.fromkeys(("joined", "twice", "again"), "extra"),
}


class RunVerdict(NamedTuple):
    """How a run ended, whether its answer is known to be right, and a limit that its input breaks."""

    ending: Words
    is_right: bool
    broken_limit: BrokenLimit | None


class FindingNote(TypedDict):
    """The sentences of a finding, and the step at which it shows."""

    words: list[Words]
    step: int


class RunSummary(TypedDict):
    """What Watch my code says of the whole run, and which variables the person may choose to paint."""

    ending: Words
    is_right: bool
    broken_limit: BrokenLimit | None
    findings: list[FindingNote]
    lever_step: int | None
    first_steps: list[int | None]  # For each maze of the input, where the code comes to it, if it does.
    markable: list[str]  # The variables that can be painted as marks.
    listable: list[str]  # Those that can be painted as the frontier.
    remark: Words | None  # Why nothing is painted.


class VariableRow(TypedDict):
    """One row in the list of the code's variables.

    The first row of each call has a `heading`: its function, or "" for the globals.
    """

    heading: str | None
    name: str
    text: str
    is_new: bool


class GridFrame(TypedDict):
    """The grid of a typed input that the board shows. Its `number` counts from 1, and is 0 if there is none.

    `symbols` has those of the cells in sight, from `corner` on: a line for each row, with tabs between.
    """

    number: int
    caption: Words
    tints: RawBytes  # A letter for each cell: see `grid_layers.py`.
    corner: Position
    symbols: str
    level_height: int  # How many rows make a level, if the code has the grid as a stack of them, or 0.


class TraceFrame(TypedDict):
    """All that Watch my code shows at one step."""

    step: int
    last: int
    is_recorded: bool
    place: int  # That of the maze that the code is at, among those of the input.
    size: tuple[int, int]
    line: int
    offers_edit: bool
    sentence: Words
    variables: list[VariableRow]
    picture: RawBytes  # A letter for each cell: see `layers.py`.
    regions: RawBytes | None  # A letter for each cell: its region's tint.
    labels: str
    current: Position | None
    tried: Position | None
    key: dict[str, str]  # The legend's entries, each with the variables that it comes from.
    layers: list[str]
    grid: GridFrame | None  # None on the open maze.


class TracePlayback:
    """An analysed run, from which the engine makes the summary and any frame.

    It has an analysis and a list of findings for each maze of the input.
    """

    def __init__(
        self, analyses: Sequence[RunAnalysis], verdict: RunVerdict, findings: list[list[SearchFinding]]
    ) -> None:
        self._analyses, self._record = analyses, analyses[0].record
        self._verdict, self._findings = verdict, findings
        self._painters = [CellPainter(analysis) for analysis in analyses]
        self._pictures = [PictureMaker(analysis) for analysis in analyses]

    def summary(self) -> RunSummary:
        analyses = self._analyses
        # What goes wrong on one maze is likely to go wrong on the next in the same way.
        place, findings = next((each for each in enumerate(self._findings) if each[1]), (0, []))
        number = place + 1 if len(analyses) > 1 else 0
        return {
            "ending": self._verdict.ending,
            "is_right": self._verdict.is_right,
            "broken_limit": self._verdict.broken_limit,
            "findings": [
                {"words": sentences.of_finding(each, number), "step": each.step} for each in findings
            ],
            "lever_step": analyses[0].lever_step(),
            "first_steps": [analysis.span.start if analysis.span else None for analysis in analyses],
            "markable": list({name: 0 for analysis in analyses for name in analysis.mark_candidates}),
            "listable": list({name: 0 for analysis in analyses for name in analysis.frontier_candidates}),
            "remark": None if any(analysis.legs for analysis in analyses) else ("trace.no_search", {}),
        }

    def frame(self, step: int, sight: Sight, choice: PaintChoice, shown: int) -> TraceFrame:
        """Return a step's frame, on the maze that the code is at. If that is unknown, on the one `shown`."""
        record = self._record
        step = max(0, min(step, record.last))
        place = next((at for at, each in enumerate(self._analyses) if step in each.span), shown)
        analysis, pictures = self._analyses[place], self._pictures[place]
        painting = self._painters[place].paint(step, choice)
        states, faults = painting.states, _faults(self._findings[place], step)
        top, left, bottom, right = sight["window"]
        numbers = {
            cell: number
            for cell, number in states.numbers.items()
            if top <= cell[0] < bottom and left <= cell[1] < right and analysis.plan.is_passable(cell)
        }
        found = next((finding for finding in self._findings[place] if finding.step == step), None)
        words = sentences.at_finding(found) if found else sentences.of_step(analysis, painting, step)
        return {
            "step": step,
            "last": record.last,
            "is_recorded": True,
            "place": place,
            "size": (analysis.plan.height, analysis.plan.width),
            "line": record.lines[step],
            "offers_edit": found is None or blames_line(analysis, found),
            "sentence": self._verdict.ending if step == record.last else words,
            "variables": self._variables(step),
            "picture": widened(
                pictures.letters(states, numbers, faults), analysis.plan.width, sight["spread"]
            ),
            "regions": pictures.region_letters(states) if states.regions else None,
            "labels": ",".join(
                f"{row} {column} {number:g} {(row, column) in states.frontier:d}"
                for (row, column), number in numbers.items()
            ),
            "current": painting.current,
            "tried": found.cell if found else painting.tried,
            "key": _key(painting, faults),
            "layers": [
                ", ".join(written(record, field, step, 40) for field in layer)
                for variable in painting.marks[:1]
                for layer in variable.layers[:MOST_LAYERS]
            ],
            "grid": None,
        }

    def _variables(self, step: int) -> list[VariableRow]:
        rows: list[VariableRow] = []
        shown: set[tuple[str, str]] = set()
        for scope in self._record.calls(step):
            before = self._texts(scope, step - 1) if scope.made_at < step else {}
            heading: str | None = scope.title
            for name, text in self._texts(scope, step).items():
                if (name, text) not in shown:  # What a closure shares with its caller is there already.
                    shown.add((name, text))
                    rows.append(
                        {"heading": heading, "name": name, "text": text, "is_new": before.get(name) != text}
                    )
                    heading = None
        return rows[:MOST_VARIABLES]

    def _texts(self, scope: Container, step: int) -> dict[str, str]:
        """Return the text of each variable in a scope, by its name.

        The fields of `self` are listed one by one. Functions, modules and empty classes are left out.
        """
        record, texts = self._record, dict[str, str]()
        items = list(scope.at(step).items())
        # Plain values are short, and so come first. Of the containers, the latest is most likely at work.
        plain = [item for item in items if type(item[1]) is not bytes]
        for name, value in plain + [item for item in reversed(items) if type(item[1]) is bytes]:
            container = record.containers[value] if type(value) is bytes else None
            fields = {name: value}
            if (
                container is not None
                and container.kind == "object"
                and (name == "self" or container.title == "type")
            ):
                fields = {f"{name}.{field}": held for field, held in container.at(step).items()}
            texts |= {
                name: summary_text(record, held, step) for name, held in fields.items() if held is not ...
            }
        return texts


def _faults(findings: list[SearchFinding], step: int) -> dict[Position, str]:
    """Return the cells that are shown as faults at a step, each with its entry in the board's key."""
    return {
        cell: KEY_ENTRIES[finding.kind]
        for finding in findings
        for cell, since in finding.cells.items()
        if since <= step < finding.until
    }


def _key(painting: Painting, faults: dict[Position, str]) -> dict[str, str]:
    """Return the entries of the board's key, each with the variables that it comes from, or else a dash."""
    states, marks = painting.states, ", ".join(variable.name for variable in painting.marks)
    key = {"frontier": ", ".join(variable.name for variable in painting.frontiers)}
    if states.regions:
        key["regions"] = "-"
    if states.burning:
        key["burning"] = "-"
    if states.old:
        key["old"] = "-"
    if not (states.regions or states.burning) or states.marks - states.burning - states.regions.keys():
        key["marks"] = marks
    return key | dict.fromkeys(faults.values(), "-")
