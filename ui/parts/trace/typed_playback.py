"""Makes the frames of a run on a typed input. They show its grids as they are, and give no verdict."""

from collections import Counter
from itertools import chain

from solver.checker.tracing.endings import FINISHED, answer_of
from solver.checker.tracing.painter import PaintChoice
from solver.checker.tracing.record import RunEnding
from solver.checker.tracing.unlisted.analysis import GridAnalysis
from solver.checker.tracing.unlisted.input_grids import InputGrid
from solver.checker.typed.results import is_same_output
from solver.problems.signature import Signature
from ui.parts.trace import sentences
from ui.parts.trace.playback import GridFrame, RunSummary, RunVerdict, TraceFrame, TracePlayback
from ui.parts.trace.sentences import Words
from ui.stepping.sight import Sight

# The letter of each symbol's tint, from the commonest. A grid with more symbols has no tints.
TINTS = "012345"
MOST_LETTERS = 6  # Of a symbol, in its cell.


class TypedPlayback(TracePlayback):
    """A run on a typed input, whose `grids` take the board in turn. The open maze plays no part in it."""

    def __init__(self, analyses: list[GridAnalysis], grids: list[InputGrid], ending: Words) -> None:
        super().__init__(analyses, RunVerdict(ending, False, None), [[] for _ in analyses])
        self._spans, self._grids = analyses, grids
        self._numbers = {grid.first_line: number for number, grid in enumerate(grids, 1)}
        self._tints: dict[int, bytes] = {}

    def summary(self) -> RunSummary:
        summary = super().summary()
        summary["first_steps"] = [0]
        if summary["remark"]:
            summary["remark"] = ("trace.no_proven_search", {}) if self._grids else None
        return summary

    def frame(self, step: int, sight: Sight, choice: PaintChoice, shown: int) -> TraceFrame:
        frame = super().frame(step, sight, choice, shown)
        analysis, frame["place"] = self._spans[frame["place"]], 0
        frame["grid"] = self._grid_frame(analysis, sight)
        return frame

    def symbol_at(self, step: int, row: int, column: int) -> str:
        """Return the symbol of a cell in the grid that is shown at a step, or nothing if there is none."""
        grid = next((each.grid for each in self._spans if step in each.span), None)
        return grid.rows[row][column] if grid and row < grid.height and column < grid.width else ""

    def _grid_frame(self, analysis: GridAnalysis, sight: Sight) -> GridFrame:
        grid, (top, left, bottom, right) = analysis.grid, sight["window"]
        rows = grid.rows[top:bottom] if grid else ()
        number = self._numbers.get(grid.first_line, 0) if grid else 0
        if grid and number not in self._tints:
            self._tints[number] = _tints_of(grid)
        return {
            "number": number,
            "caption": self._caption(analysis, number),
            "tints": self._tints.get(number, b""),
            "corner": (top, left),
            "symbols": "\n".join("\t".join(map(_shortened, row[left:right])) for row in rows),
            "level_height": analysis.level_height,
        }

    def _caption(self, analysis: GridAnalysis, number: int) -> Words:
        """Return the words above the board: which grid it shows, or why it is empty."""
        grid, level_height = analysis.grid, analysis.level_height
        if grid is None:
            return "trace.grid_unknown" if self._grids else "trace.grid_none", {}
        values = {"number": number, "count": len(self._grids), "rows": grid.height, "columns": grid.width}
        if 0 < level_height < grid.height:
            return "trace.grid_levels", values | {"rows": level_height, "count": grid.height // level_height}
        return "trace.grid_of_several" if len(self._grids) > 1 else "trace.grid_only", values


def typed_ending(ending: RunEnding, signature: Signature, expected: str | None) -> Words:
    """Return what the code printed or returned, and whether that is the expected output if one was typed."""
    if ending.kind not in FINISHED:
        return sentences.of_broken_ending(ending)
    got = answer_of(ending)
    key = "trace.typed_" + ("returned" if ending.kind != "finished" else "printed" if got else "silent")
    if expected is not None:
        key += "_same" if ending.kind != "value" and is_same_output(signature, got, expected) else "_differs"
    return key, {"got": sentences.shortened(got), "expected": sentences.shortened(expected or "")}


def _tints_of(grid: InputGrid) -> bytes:
    """Return a letter for each cell, which is the same for equal symbols."""
    symbols = list(chain(*grid.rows))
    ranked = [symbol for symbol, _ in Counter(symbols).most_common()]
    letters = dict(zip(ranked, TINTS, strict=False)) if len(ranked) <= len(TINTS) else {}
    return "".join([letters.get(symbol, TINTS[0]) for symbol in symbols]).encode()


def _shortened(symbol: str) -> str:
    """Return a symbol as its cell shows it: short, and without the blanks that part the symbols."""
    symbol = " ".join(symbol.split())
    return symbol if len(symbol) <= MOST_LETTERS else symbol[: MOST_LETTERS - 1] + "…"
