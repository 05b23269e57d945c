"""What a knight's moves do for the way out: how steps alone would fare, and whether more jumps would do."""

from solver.errors import MazeError
from solver.explain.remarks import Remark
from solver.explain.work import Work
from solver.route import Route
from solver.rules import rulebook, rules_text, rules_without
from solver.rules.course import Course
from solver.rules.table import RULES
from solver.search import explore

MOST_JUMPS = next(rule.most for rule in RULES if rule.name == "jumps")
# In place of the fewest jumps, if no number of them gives a way out.
NO_NUMBER = -1


def remark_on_steps_alone(course: Course, rule: str) -> Remark:
    """Return how the course would go without the rule "knight" or "jumps"."""
    cost = _route_under(rules_without(course.rules, rule), course).cost
    return ("why.on_foot", {"cost": cost}) if cost >= 0 else ("why.not_on_foot", {})


def fewest_jumps(course: Course) -> Work[tuple[int | None, Remark]]:
    """Return the fewest jumps that give a failed course a way out, or `NO_NUMBER`, and a remark on that.

    It solves the course with more and more jumps, and then halves the gap. If one of those searches has too
    many states, the number is None and the remark says what is known.
    """
    too_few, enough, stride = course.rules.jumps, None, 1
    try:
        unlimited = _route_with_jumps(MOST_JUMPS, course)
        if unlimited.failed_leg:
            return NO_NUMBER, ("why.jumps_no_help", {})
        enough = unlimited.jumps
        while enough > too_few + 1:
            yield len(course.cells)
            jumps = min(too_few + stride, (too_few + enough) // 2)
            route = _route_with_jumps(jumps, course)
            if route.failed_leg:
                too_few, stride = jumps, 2 * stride
            else:
                enough = route.jumps
    except MazeError as error:
        if error.key not in ("too_many_states", "too_many_jumps", "too_many_breaks"):
            raise
        return None, ("why.jumps_unknown", {}) if enough is None else ("why.jumps_enough", {"count": enough})
    return enough, ("why.jumps_needed", {"count": enough})


def _route_with_jumps(jumps: int, course: Course) -> Route:
    return _route_under(rules_text(course.rules.numbers | {"jumps": jumps}), course)


def _route_under(rules: str, course: Course) -> Route:
    """Return a quickest route over a course's cells under other rules."""
    return explore(Course(rulebook(rules), course.width, course.cells)).route()
