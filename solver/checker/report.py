"""A verdict in English, for people and as JSON. The page has the same words in static/messages."""

import json
import re
from collections.abc import Sequence

from solver.checker.judge import Verdict
from solver.checker.trials import MEGABYTES, Trial, seconds_for

HINTS = {
    "exit_wall": (
        "Its answers are those of a search that treats the exit as a wall until the lever is pulled. "
        "The way to the lever may cross E."
    ),
    "start_wall": (
        "Its answers are those of a search that treats the start as a wall on the way back. "
        "The way from the lever to the exit may cross S."
    ),
    "visited_kept": (
        "Its answers are those of a search that does not reset visited after the lever. "
        "The way to the exit may cross cells that were seen on the way to the lever."
    ),
    "always_blocked": (
        "It answers -1 on every maze, even with S, L and E side by side. "
        "One cause is a second search that finds every cell still marked as visited."
    ),
    "second_from_start": (
        "Its answers are start to lever plus start to exit. The second search has to begin at the lever, "
        "with visited and the distances reset."
    ),
    "lever_ignored": (
        "Its answers are the distance from the start straight to the exit: the lever is ignored. "
        "Reaching E counts only after L."
    ),
    "early_exit": (
        "Its answers are those of a search that stops at the exit too early, when it meets E before L. "
        "Until the lever is pulled, E is an ordinary cell."
    ),
    "minus_one": (
        "It adds -1 into the sum when a leg has no route. If either leg is impossible, the answer is -1."
    ),
    "no_route": (
        "It is wrong only on mazes that have no route. "
        "If the lever or the exit cannot be reached, the answer is -1."
    ),
    "swapped": (
        "It seems to have rows and columns swapped, or to assume a square. "
        "Check which index is the row, and which length goes with each."
    ),
    "fixed_size": (
        "It is right on the smallest mazes and wrong past some size. Look for a fixed size: an array, "
        "a queue or a bound that is too small. A maze has up to 100 rows and 100 columns."
    ),
    "off_by_one": (
        "Every route is off by one, in a leg or in both. Count moves, not cells: the start is at distance 0."
    ),
    "edge": (
        "It goes wrong only at the edge of the board. Look for a bounds check that is missing or off by one: "
        "rows run from 0 to the height minus 1, and columns likewise."
    ),
    "depth_first": (
        "Its wrong answers are always too long, and only where there is more than one way. "
        "That is what depth-first order does: take cells from the front of a queue, nearest first."
    ),
    "infinity": (
        'It is wrong only past some distance. Look for an "infinity", a cap on steps or a number type '
        "that is too small. A route can take more than 10,000 moves."
    ),
    "recursion": (
        "The recursion goes too deep, or never ends. One leg can be over 6,000 cells long, "
        "so use a loop and a queue."
    ),
    "late_visited": (
        "It copes with corridors but blows up in an open room. That happens when a cell is marked visited on "
        "leaving the queue, so that it enters once for every shortest path. Mark it as it enters."
    ),
    "every_path": (
        "It copes with one corridor but blows up where there are many loops, as a search that tries every "
        "path does. Breadth-first search visits each cell once."
    ),
}
NO_HINT = "No hint: its answers match no known mistake."
GOT = {
    "time": "no answer within the time limit of {seconds} s",
    "memory": "no answer: it ran out of memory",
    "blow_up": "no answer: it ran out of time or memory",
    "ended": "no answer: the program ended ({text})",
}
TWICE = "solution is defined {count} times. Only the last, on line {last}, was checked."
PYTHON = "It ran on Python {version}. The judge's Python may be older."
PASSED = (
    "No fault found in {total} mazes: the {examples} official examples, {traps} built to catch known "
    "mistakes, {random} random ones, and {worst} worst cases of up to 100×100. This is evidence, not proof."
)


def got(trial: Trial) -> int | str:
    """The number that the code returned, or else what happened."""
    outcome = trial.outcome
    if outcome.number is not None:
        return outcome.number
    if outcome.kind in GOT:
        return GOT[outcome.kind].format(seconds=seconds_for(trial.rows), text=outcome.text)
    return f"{outcome.text} (line {outcome.line})" if outcome.line else outcome.text


def hint(verdict: Verdict) -> str | None:
    return " ".join(HINTS[name] for name in verdict.hints) or None


def as_json(verdict: Verdict, notes: Sequence[str] = ()) -> str:
    fault = verdict.fault
    if fault is None:
        return json.dumps({"ok": True, "tried": verdict.tried, "printed": verdict.printed, "notes": notes})
    fields = {"ok": False, "maps": fault.rows, "expected": fault.expected, "got": got(fault)}
    return json.dumps(fields | {"hint": hint(verdict), "printed": verdict.printed, "notes": notes})


def as_text(verdict: Verdict, notes: Sequence[str] = ()) -> str:
    fault = verdict.fault
    if fault is None:
        lines = [PASSED.format(total=sum(verdict.tried.values()), **verdict.tried)]
    else:
        limit = f" (the limit is {MEGABYTES} MB)" if fault.outcome.kind == "memory" else ""
        lines = ["It fails on this maze:", "", *fault.rows, ""]
        lines += [f"maps:     {json.dumps(fault.rows)}"] if max(fault.size) <= 10 else []
        lines += [f"expected: {fault.expected}", f"got:      {got(fault)}{limit}", ""]
        lines += [f"Hint: {hint(verdict)}" if verdict.hints else NO_HINT]
    lines += [f"Note: {note}" for note in notes]
    if verdict.printed:
        lines += ["", f"On {'this maze' if fault else 'the first example'} it printed:"]
        lines += ["| " + line for line in verdict.printed.splitlines()]
    # What the code printed or raised must not be able to move the cursor and write over the verdict.
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", "\n".join(lines))
