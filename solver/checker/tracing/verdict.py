"""Whether a recorded run gave the right answer."""

from solver.checker.tracing.record import Ending
from solver.problems import Problem

# The code ran to its end.
FINISHED = ("number", "value", "finished")


def answer_of(ending: Ending) -> str:
    """What it returned, or what a program printed."""
    return ending.printed.strip() if ending.kind == "finished" else ending.text


def is_right(ending: Ending, expected: int) -> bool:
    return ending.kind in ("number", "finished") and answer_of(ending) == str(expected)


def is_at_fault(ending: Ending, problem: Problem, expected: int) -> bool:
    """Only then is the run searched for its mistake. Right code may meet a limit, or a broken promise."""
    has_promise = expected >= 0 or not problem.promises_route
    return has_promise and ending.kind in (*FINISHED, "crash") and not is_right(ending, expected)
