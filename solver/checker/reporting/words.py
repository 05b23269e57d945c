"""The parts of a verdict as text, in a language that the caller chooses."""

import re

from solver.checker.hints.wording import hint_key, hint_values
from solver.checker.reporting.comparison import Comparison, sentences_on
from solver.checker.trials import Trial, time_limit
from solver.messages import TABLE, message
from solver.problems import Problem


def got(problem: Problem, trial: Trial, language: str = "en") -> int | str:
    """Return the code's answer, as a number if it is one, or else what happened in its place."""
    outcome, text = trial.outcome, trial.shown_text
    if outcome.number is not None:
        return outcome.number
    if (key := "check.got_" + outcome.kind) in TABLE:
        return message(key, language, {"seconds": time_limit(problem, trial.case), "text": text})
    values = {"text": text, "line": outcome.line}
    return message("check.got_at", language, values) if outcome.line else text


def hint_words(problem: Problem, hint: str, language: str) -> str:
    """Return the whole hint with this name."""
    return message(hint_key(problem, hint), language, hint_values(problem))


def difference(fault: Trial, comparison: Comparison, language: str) -> str:
    """Return the words that point at the first difference in a long answer, or nothing for a short one."""
    return " ".join(message(key, language, values) for key, values in sentences_on(fault, comparison))


def may_pass_by_luck(trial: Trial) -> bool:
    """Tell whether the fault is undefined behaviour, which a judge may let through."""
    return trial.outcome.kind == "undefined"


def harmless(text: str) -> str:
    """Return a text without control characters, which could move the cursor over the verdict."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)
