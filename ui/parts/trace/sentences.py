"""Chooses the words for a step, a finding and the run's ending, as a message's key and its values."""

from bisect import bisect_left
from operator import itemgetter
from typing import Any, TypeAlias

from solver.checker.tracing.analysis import RunAnalysis
from solver.checker.tracing.endings import FINISHED, answer_of, is_right
from solver.checker.tracing.painter import Painting
from solver.checker.tracing.record import GONE, RunEnding
from solver.checker.tracing.search_finding import SearchFinding
from solver.checker.tracing.searches import RecordedSearch

Words: TypeAlias = tuple[str, dict[str, Any]]

MOST_LETTERS = 60
# The endings that have words of their own. Any other is an exception.
_CUT_SHORT = ("steps", "bytes", "seconds", "hung", "memory", "stack", "ended")


def of_broken_ending(ending: RunEnding) -> Words:
    """Return the words for a run that failed, or that the record does not follow to its end."""
    if ending.kind in _CUT_SHORT:
        return "trace.end_" + ending.kind, {"limit": ending.text}
    return "trace.end_crash", {"error": ending.text[:200], "number": ending.line}


def of_ending(ending: RunEnding, expected: str) -> Words:
    if ending.kind not in FINISHED:
        return of_broken_ending(ending)
    got = shortened(answer_of(ending))
    key = "right" if is_right(ending, expected) else "wrong" if got else "silent"
    return "trace.end_" + key, {"got": got, "expected": shortened(expected)}


def shortened(answer: str) -> str:
    """Return an answer on one line, with a slash between its own lines, and cut short if it is long."""
    text = " / ".join([" ".join(line.split()) for line in answer[: 20 * MOST_LETTERS].split("\n")])
    return text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"


def of_finding(finding: SearchFinding, case_number: int) -> list[Words]:
    """Return the sentences of a finding: its case if that has a number, what is wrong, and on which line."""
    words: list[Words] = [("trace.in_case", {"number": case_number})] if case_number else []
    words.append(("trace.found_" + finding.kind, _values(finding)))
    if finding.line:
        words.append(("trace.found_line", _values(finding)))
    return words


def at_finding(finding: SearchFinding) -> Words:
    """Return the words for the step of a finding."""
    if finding.line:
        return "trace.say_refused_old" if finding.name else "trace.say_refused", _values(finding)
    return "trace.found_" + finding.kind, _values(finding)


def _values(finding: SearchFinding) -> dict[str, Any]:
    values = {"cell": str(finding.cell), "other": str(finding.other), "count": len(finding.cells)}
    return values | {
        "name": finding.name,
        "got": finding.got,
        "expected": finding.expected,
        "number": finding.line,
    }


def of_step(analysis: RunAnalysis, painting: Painting, step: int) -> Words:
    """Return the words for what the last statement did to the search, or else for the line that is next."""
    leg, old = analysis.leg_at(step), painting.states.old
    names = ", ".join(variable.name for variable in painting.marks)
    if leg is not None and leg.ready == step and leg.seeds:
        if words := _of_flood(analysis, leg):
            return words
        kind = "first" if leg is analysis.legs[0] else "on" if leg.is_continuation else "again"
        key = f"trace.say_{kind}_old" if old else f"trace.say_{kind}"
        return key, {"cell": str(leg.seeds[0]), "name": names, "count": len(old)}
    for variable in painting.frontiers + painting.marks:
        history = variable.history
        at = bisect_left(history, step, key=itemgetter(0))
        events = [event for event in history[at : at + 2] if event.step == step]
        if len(events) == 1 and analysis.plan.has(cell := painting.layouts[variable].cell(events[0].key)):
            value = events[0].value
            if variable.has_entries:
                kind = "take" if value is GONE else "add"
            else:
                is_number = variable.has_numbers and type(value) in (int, float) and abs(value) < 1e15
                kind = "unmark" if value is GONE else "number" if is_number else "mark"
            number = value if kind == "number" else None
            return "trace.say_" + kind, {"cell": str(cell), "name": variable.name, "value": number}
    if painting.tried in old:
        return "trace.say_old", {"cell": str(painting.tried), "name": names}
    return "trace.say_line", {"number": analysis.record.lines[step]}


def _of_flood(analysis: RunAnalysis, flood: RecordedSearch) -> Words | None:
    """Return the words for the start of a region's flood, of a fire, or of a search from many cells."""
    fires = set(analysis.plan.fires)
    if fires.intersection(flood.seeds):
        key = "trace.say_fire" if fires.issuperset(flood.seeds) else "trace.say_both"
        return key, {"count": len(fires.intersection(flood.seeds))}
    if len(flood.seeds) > 1:
        return "trace.say_many", {"count": len(flood.seeds)}
    for region in analysis.regions:
        if region.flood is flood:
            earlier = [
                each
                for each in analysis.regions
                if each.sweep == region.sweep and each.flood.begin < flood.begin
            ]
            return "trace.say_region", {"cell": str(flood.seeds[0]), "number": len(earlier) + 1}
    return None
