"""A verdict, for people in their language, and as JSON in English."""

import re

from solver import link
from solver.checker.trials import MEGABYTES, Trial, seconds_for
from solver.checker.wording import hint_key, hint_values
from solver.cli.checking import Checked
from solver.cli.link import address_of
from solver.cli.words import language, say
from solver.messages import TABLE, message

# A larger input would push the verdict off the screen.
MOST_CELLS_SHOWN = 100 * 100


def got(trial: Trial, language: str = "en") -> int | str:
    """The number that the code returned, or else what happened."""
    outcome = trial.outcome
    if outcome.number is not None:
        return outcome.number
    if (key := "check.got_" + outcome.kind) in TABLE:
        return message(key, language, {"seconds": seconds_for(trial.maze), "text": outcome.text})
    values = {"text": outcome.text, "line": outcome.line}
    return message("check.got_at", language, values) if outcome.line else outcome.text


def hint(checked: Checked, language: str = "en") -> str | None:
    problem, hints = checked.problem, checked.verdict.hints
    return (
        " ".join(message(hint_key(problem, name), language, hint_values(problem)) for name in hints) or None
    )


def link_to(checked: Checked, base: str) -> str:
    assert checked.verdict.fault is not None
    return address_of(checked.verdict.fault.maze, checked.problem.id, base)


def as_fields(checked: Checked, base: str) -> dict[str, object]:
    problem, verdict, notes = checked
    fault = verdict.fault
    rest = {"printed": verdict.printed, "notes": [message(key, "en", values) for key, values in notes]}
    if fault is None:
        return {"ok": True, "tried": verdict.tried, **rest}
    fields = {"ok": False, "maps": problem.symbol_rows(fault.maze), "input": problem.write(fault.maze)}
    answers = {"expected": fault.expected, "got": got(fault), "hint": hint(checked)}
    return {**fields, **answers, "link": link_to(checked, base), **rest}


def as_text(checked: Checked, base: str) -> str:
    problem, verdict, notes = checked
    fault = verdict.fault
    if fault is None:
        lines = [
            say("report.passed", total=sum(verdict.tried.values()), side=problem.largest, **verdict.tried)
        ]
    else:
        result = got(fault, language())
        if fault.outcome.kind == "memory":
            result = say("report.memory_limit", got=result, limit=MEGABYTES)
        lines = [say("report.failed"), "", *_input_lines(checked, fault)]
        lines += [say("report.expected", moves=fault.expected), say("report.got", got=result), ""]
        lines += [
            say("report.hint", text=hint(checked, language())) if verdict.hints else say("check.no_hint")
        ]
        address = link_to(checked, base)
        lines += [say("report.link", address=address)] if len(address) <= link.CHAT_LIMIT else []
    lines += [say("report.note", text=say(key, **values)) for key, values in notes]
    if verdict.printed:
        lines += ["", say("check.printed" if fault else "check.printed_example")]
        lines += ["| " + line for line in verdict.printed.splitlines()]
    return harmless("\n".join(lines))


def _input_lines(checked: Checked, fault: Trial) -> list[str]:
    """A program's input is its own picture. A function's gets one."""
    problem, signature = checked.problem, checked.problem.signature
    if fault.area > MOST_CELLS_SHOWN:
        return [say("report.too_big", height=fault.size[0], width=fault.size[1]), ""]
    if signature.is_program:
        return [problem.write(fault.maze)]
    names = ", ".join(filter(None, (signature.grid, signature.number))) + ":"
    return [*problem.symbol_rows(fault.maze), "", f"{names:9} {problem.write(fault.maze, ' ')}"]


def harmless(text: str) -> str:
    """What someone else wrote must not be able to move the cursor and write over the verdict."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)
