"""A whole check: search for a fault, diagnose it, shrink it, and confirm it in a new process."""

from dataclasses import dataclass, replace
from itertools import accumulate

from solver.checker.diagnosis import diagnose
from solver.checker.shrink import is_same_fault, shrink
from solver.checker.trials import SLOW_CELLS, Batch, NeedsRuns, Outcome, Trial, attempt, next_few
from solver.maze import Maze
from solver.problems import Problem
from solver.problems.cases import groups


@dataclass(frozen=True)
class Verdict:
    """`tried` counts a pass's mazes by group. `printed` is from the fault, or from the first example."""

    fault: Trial | None
    hints: tuple[str, ...]
    tried: dict[str, int]
    printed: str
    left_out: int = 0  # Mazes of so many cells or more were not all tried.


def judge(problem: Problem, code: str, has_small_stack: bool = False) -> NeedsRuns[Verdict]:
    """The `code` is only read, for what may confirm a hint.

    Where the runner's stack is far smaller than a judge's, to outgrow it on a large maze is no fault.
    """
    grouped = groups(problem)
    mazes = [maze for group in grouped.values() for maze in group]
    names = [name for name, group in grouped.items() for _ in group]
    work = list(accumulate((min(len(maze.cells), SLOW_CELLS) for maze in mazes), initial=0))
    done, printed, left_out = 0, "", 0
    tried = dict.fromkeys(grouped, 0)
    while done < len(mazes):
        if left_out and len(mazes[done].cells) >= left_out:
            done += 1
            continue
        # Most faults show on the first few. These go one by one, so that nothing slow is run needlessly.
        is_early = done < len(grouped["examples"]) + len(grouped["traps"])
        few = [mazes[done]] if is_early else next_few(mazes, done)
        for trial in (
            yield from attempt(Batch(problem, few, "testing", work[done] / work[-1], listens=len(few) == 1))
        ):
            printed = printed if done else trial.outcome.printed
            done += 1
            if has_small_stack and trial.is_too_deep:
                left_out = min(left_out or trial.area, trial.area)
                break
            tried[names[done - 1]] += 1
            if trial.failed:
                if verdict := (yield from _accuse(problem, code, trial)):
                    return verdict
                break  # The rest of the batch ran in the same spoiled process.
    return Verdict(None, (), tried, printed, left_out)


def _confirm(problem: Problem, maze: Maze) -> NeedsRuns[Trial]:
    return (yield from attempt(Batch(problem, [maze], "confirming", fresh=True, listens=True)))[0]


def _accuse(problem: Problem, code: str, fault: Trial) -> NeedsRuns[Verdict | None]:
    """None if the fault came of something that an earlier call left behind, as it cannot in the contest."""
    if fault.outcome.kind != "time":
        fault = yield from _confirm(problem, fault.maze)
        if not fault.failed:
            return None
    hints, trials = yield from diagnose(problem, code, fault)
    if fault.outcome.was_stopped:
        fault = min([fault, *trials], key=lambda trial: trial.area)
        # Which limit such a search meets first depends on the machine, and the report must not.
        shown = replace(fault, outcome=Outcome("blow_up")) if hints else fault
        return Verdict(shown, hints, {}, fault.outcome.printed)
    alike = [fault] + [trial for trial in trials if is_same_fault(problem, trial, fault)]
    small = yield from shrink(problem, min(alike, key=lambda trial: trial.area))
    if small.maze != fault.maze:
        again = yield from _confirm(problem, small.maze)
        fault = again if again.failed else fault
    return Verdict(fault, hints, {}, fault.outcome.printed)
