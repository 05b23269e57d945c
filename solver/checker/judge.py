"""A whole check: search for a fault, diagnose it, shrink it, and confirm it in a new process."""

from dataclasses import dataclass, replace
from itertools import accumulate

from solver.checker.diagnosis import diagnose
from solver.checker.shrink import is_same_fault, shrink
from solver.checker.trials import Batch, NeedsRuns, Outcome, Trial, area, attempt, next_few
from solver.problems import programmers_159993 as problem


@dataclass(frozen=True)
class Verdict:
    """`tried` counts a pass's mazes by group. `printed` is from the fault, or from the first example."""

    fault: Trial | None
    hints: tuple[str, ...]
    tried: dict[str, int]
    printed: str


def judge() -> NeedsRuns[Verdict]:
    groups = problem.groups()
    mazes = [rows for group in groups.values() for rows in group]
    work = list(accumulate(map(area, mazes), initial=0))
    done, printed = 0, ""
    while done < len(mazes):
        # Most faults show on the first few. These go one by one, so that nothing slow is run needlessly.
        batch = next_few(mazes, done) if done > mazes.index(problem.ROOM) else [mazes[done]]
        for trial in (yield from attempt(Batch(batch, "testing", work[done] / work[-1]))):
            printed = printed if done else trial.outcome.printed
            done += 1
            if trial.failed:
                if verdict := (yield from _accuse(trial)):
                    return verdict
                break  # The rest of the batch ran in the same spoiled process.
    return Verdict(None, (), {name: len(group) for name, group in groups.items()}, printed)


def _accuse(fault: Trial) -> NeedsRuns[Verdict | None]:
    """None if the fault came of something that an earlier call left behind, as it cannot in the contest."""
    if fault.outcome.kind != "time":
        (fault,) = yield from attempt(Batch([fault.rows], "confirming", fresh=True))
        if not fault.failed:
            return None
    hints, trials = yield from diagnose(fault)
    alike = [fault] + [trial for trial in trials if is_same_fault(trial, fault)]
    small = yield from shrink(min(alike, key=lambda trial: area(trial.rows)))
    if small.rows != fault.rows:
        (again,) = yield from attempt(Batch([small.rows], "confirming", fresh=True))
        fault = again if again.failed else fault
    printed = fault.outcome.printed
    if hints in (("late_visited",), ("every_path",)):
        # Which limit such a search meets first depends on the machine, and the report must not.
        fault = replace(fault, outcome=Outcome("blow_up"))
    return Verdict(fault, hints, {}, printed)
