"""A verdict, for people in their language, and as JSON in English."""

import json
import re

from solver.checker.judge import Verdict
from solver.checker.trials import MEGABYTES, Trial, seconds_for
from solver.cli.words import language, say
from solver.messages import TABLE, message

# Message keys, with their values.
Notes = list[tuple[str, dict[str, object]]]


def got(trial: Trial, language: str = "en") -> int | str:
    """The number that the code returned, or else what happened."""
    outcome = trial.outcome
    if outcome.number is not None:
        return outcome.number
    if (key := "check.got_" + outcome.kind) in TABLE:
        return message(key, language, {"seconds": seconds_for(trial.rows), "text": outcome.text})
    values = {"text": outcome.text, "line": outcome.line}
    return message("check.got_at", language, values) if outcome.line else outcome.text


def hint(verdict: Verdict, language: str = "en") -> str | None:
    return " ".join(TABLE["check.hint_" + name][language] for name in verdict.hints) or None


def as_json(verdict: Verdict, notes: Notes) -> str:
    fault = verdict.fault
    rest = {"printed": verdict.printed, "notes": [message(key, "en", values) for key, values in notes]}
    if fault is None:
        return json.dumps({"ok": True, "tried": verdict.tried, **rest})
    fields = {"ok": False, "maps": fault.rows, "expected": fault.expected, "got": got(fault)}
    return json.dumps({**fields, "hint": hint(verdict), **rest})


def as_text(verdict: Verdict, notes: Notes) -> str:
    fault = verdict.fault
    if fault is None:
        lines = [say("report.passed", total=sum(verdict.tried.values()), **verdict.tried)]
    else:
        result = got(fault, language())
        if fault.outcome.kind == "memory":
            result = say("report.memory_limit", got=result, limit=MEGABYTES)
        lines = [say("report.failed"), "", *fault.rows, ""]
        lines += [f"maps:     {json.dumps(fault.rows)}"] if max(fault.size) <= 10 else []
        lines += [say("report.expected", moves=fault.expected), say("report.got", got=result), ""]
        lines += [
            say("report.hint", text=hint(verdict, language())) if verdict.hints else say("check.no_hint")
        ]
    lines += [say("report.note", text=say(key, **values)) for key, values in notes]
    if verdict.printed:
        lines += ["", say("check.printed" if fault else "check.printed_example")]
        lines += ["| " + line for line in verdict.printed.splitlines()]
    # What the code printed or raised must not be able to move the cursor and write over the verdict.
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", "\n".join(lines))
