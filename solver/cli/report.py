"""Writes a check's verdict: as text in the person's language, or as JSON in English."""

from solver import link
from solver.checker.reporting.comparison import Comparison, compare, printed_beside
from solver.checker.reporting.excerpts import Excerpt
from solver.checker.reporting.remarks import remarks_on
from solver.checker.reporting.words import difference, got, harmless, hint_words, may_pass_by_luck
from solver.checker.running.child import memory_limit
from solver.checker.trials import Trial, size_of
from solver.cli.checking import Checked, Notes
from solver.cli.link import address_of
from solver.cli.words import language, say
from solver.messages import message
from solver.problems import Problem
from solver.problems.outputs import number_or_text

# A larger input would push the verdict off the screen.
MOST_CELLS_SHOWN = 100 * 100
# The columns that "expected:" and "got:" take, in either language.
LABEL_WIDTH = 10


def hint(checked: Checked, language: str = "en") -> str | None:
    """Return the words of a verdict's hints, or None if it has none."""
    return " ".join(hint_words(checked.problem, name, language) for name in checked.verdict.hints) or None


def link_to(problem: Problem, fault: Trial, comparison: Comparison, base: str) -> str:
    """Return the address at which the page has the counter-example, with its wrong maze on show."""
    return address_of(fault.case, problem.id, base, comparison.shown)


def _notes(checked: Checked) -> Notes:
    fault, notes = checked.verdict.fault, [*remarks_on(checked.verdict), *checked.notes]
    if fault and may_pass_by_luck(fault):
        notes.insert(0, ("check.by_luck", {}))
    if checked.verdict.is_cut_short:
        notes.append(("check.cut_short", {}))
    return notes


def as_fields(checked: Checked, base: str) -> dict[str, object]:
    """Return a verdict as the fields of its JSON."""
    problem, verdict, notes = checked.problem, checked.verdict, _notes(checked)
    fault = verdict.fault
    rest = {"printed": verdict.printed, "notes": [message(key, "en", values) for key, values in notes]}
    if fault is None:
        return {"ok": True, "problem": problem.id, "tried": verdict.tried, **rest}
    comparison = compare(problem, fault)
    is_long_answer = comparison.got is not None
    return {
        "ok": False,
        "problem": problem.id,
        "maps": problem.notation.symbol_rows(fault.case[comparison.shown]),
        "input": problem.input_text(fault.case),
        "expected": number_or_text(fault.expected),
        "got": number_or_text(fault.outcome.text) if is_long_answer else got(problem, fault),
        **_difference_fields(comparison),
        "hint": hint(checked),
        "link": link_to(problem, fault, comparison, base),
        **rest,
    }


def _difference_fields(comparison: Comparison) -> dict[str, object]:
    """Return the field that says where a long answer first differs. An item that is not there is null."""
    if comparison.difference is None or comparison.place is None:
        return {}
    wanted, given = (None if item is None else number_or_text(item) for _, _, item in comparison.difference)
    return {
        "difference": {"case": comparison.shown + 1, **comparison.place, "expected": wanted, "got": given}
    }


def as_text(checked: Checked, base: str) -> str:
    """Return a verdict as the text that a person reads."""
    problem, verdict, notes = checked.problem, checked.verdict, _notes(checked)
    fault, printed = verdict.fault, verdict.printed
    lines = [say("report.problem", title=say("problem." + problem.id), id=problem.id)]
    if fault is None:
        (height, width), total = verdict.largest, sum(verdict.tried.values())
        lines += [say("report.passed", total=total, height=height, width=width, **verdict.tried)]
    else:
        comparison = compare(problem, fault)
        printed = printed_beside(problem, printed, comparison)
        lines += [
            say("report.failed" if len(fault.case) == 1 else "report.failed_several", count=len(fault.case))
        ]
        lines += ["", *_input_lines(checked, fault)]
        lines += [*_answer_lines(problem, fault, comparison), ""]
        if verdict.hints:
            lines += [say("report.hint", text=hint(checked, language()))]
        elif not verdict.is_cut_short:
            lines += [say("check.no_hint")]
        address = link_to(problem, fault, comparison, base)
        lines += [say("report.link", address=address)] if len(address) <= link.CHAT_LIMIT else []
    lines += [say("report.note", text=say(key, **values)) for key, values in notes]
    if printed:
        lines += ["", say("check.printed" if fault else "check.printed_example")]
        lines += ["| " + line for line in printed.splitlines()]
    return harmless("\n".join(lines))


def _input_lines(checked: Checked, fault: Trial) -> list[str]:
    """Return the lines that show a failing input. A function's gets a picture of its rows too."""
    problem, signature = checked.problem, checked.problem.signature
    if fault.area > MOST_CELLS_SHOWN:
        height, width = size_of(fault.case)
        return [say("report.too_big", height=height, width=width), ""]
    if signature.is_program:
        return [problem.input_text(fault.case)]
    names = ", ".join(parameter.name for parameter in signature.parameters) + ":"
    return [
        *problem.notation.symbol_rows(fault.maze),
        "",
        f"{names:9} {problem.form.write(fault.case, row_gap=' ')}",
    ]


def _answer_lines(problem: Problem, fault: Trial, comparison: Comparison) -> list[str]:
    """Return the lines that show both answers, and point at the first difference in a long one."""
    wanted = _pointed(comparison.expected) if comparison.expected else fault.expected
    given = _pointed(comparison.got) if comparison.got else got(problem, fault, language())
    if fault.outcome.kind == "memory":
        given = say("report.memory_limit", got=given, limit=memory_limit(fault.case))
    lines = [say("report.expected", moves=wanted), say("report.got", got=given)]
    return [*lines, "", difference(fault, comparison, language())] if comparison.difference else lines


def _pointed(excerpt: Excerpt) -> str:
    """Return an excerpt with carets under its marked item, indented to stand beside its label."""
    rest_of_line, line_feed, below = excerpt.after.partition("\n")
    carets = " " * len(excerpt.before.rpartition("\n")[2]) + "^" * len(excerpt.marked)
    text = excerpt.before + excerpt.marked + rest_of_line + ("\n" + carets if excerpt.marked else "")
    return (text + line_feed + below).replace("\n", "\n" + " " * LABEL_WIDTH)
