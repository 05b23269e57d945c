"""The judge's number, and what it is made of."""

from solver.problems import Problem
from ui.editing.jobs import Answer
from ui.editing.maze_data import maze_of
from ui.editing.sheet import Sheet
from ui.shell.picker import Judged


def judged(problem: Problem, sheet: Sheet, answer: Answer | None) -> Judged | None:
    """None until there is something to say."""
    count = "count." + problem.counts
    if problem.has_corners and len(sheet.marks) < 2:
        number = problem.answer(maze_of(sheet.data))
        return (number, "", "counted.walled", {}) if number < 0 else (number, count, "counted.one_cell", {})
    if "L" in problem.marks and answer is not None and not answer["has_lever"]:
        return None, "", "counted.no_lever", {}
    if answer is None:
        return None
    if answer["failed_leg"]:
        return -1, "", "counted.blocked", {}
    cost, rules, legs = answer["cost"], sheet.rulebook, answer["legs"]
    moves = answer["makeup"][0][1]["count"] if answer["makeup"] else cost
    values = {"moves": moves, "first": legs[0], "second": legs[-1], "most": rules.breaks}
    values["turns"] = (cost - moves) // (rules.turn_price or 1)
    has_breaks = "break" in problem.rules and rules.breaks > 0
    values["broken"] = answer["makeup"][-1][1]["count"] if has_breaks else 0
    kind = "_legs" if "L" in problem.marks else "_broken" if has_breaks else ""
    return problem.count(cost), count, "counted." + problem.counts + kind, values
