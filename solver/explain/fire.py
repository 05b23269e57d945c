"""What the fire does to the way out, found by comparing the maze with the same one with no fire."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.explain.distances import timed_states
from solver.explain.remarks import Remark, remark_on
from solver.flood import UNREACHED
from solver.maze import Position
from solver.route import Route
from solver.rules import rulebook, rules_without
from solver.rules.classic import EXIT
from solver.rules.course import Course
from solver.search.exploration import Exploration


class Race(NamedTuple):
    """The race for one cell: the second at which the walker arrives, and that at which it catches fire."""

    cell: Position
    arrives: int
    catches: int

    @property
    def lead(self) -> int:
        """The seconds by which the walker is ahead of the fire. With 0 or fewer, the walker is caught."""
        return self.catches - self.arrives


class FireFacts(NamedTuple):
    """How the fire bears on the answer.

    `plain_route` is a quickest route if nothing burned. If the fire makes the answer worse than that, `cut`
    is the first race that this route loses. `closest_call` is the race that the real route wins most
    narrowly, if there is one and the fire ever reaches it.
    """

    plain_route: Route
    cut: Race | None
    closest_call: Race | None


def without_fire(course: Course) -> Course:
    """Return the same course with open floor in place of each fire."""
    return Course(
        rulebook(rules_without(course.rules, "fire")), course.width, course.cells.replace(b"F", b"O")
    )


def fire_facts(burning: Exploration, cost: int, plain: Exploration) -> FireFacts:
    """Compare the search under fire, whose answer is `cost`, with the `plain` search that has no fire."""
    course, plain_route = burning.course, plain.route()
    cut = closest_call = None
    if plain_route.cost != cost:
        cut = next(race for race in _races(course, plain.directions()) if race.lead <= 0)
    if burning.has_way_out:
        races = _races(course, burning.directions())
        closest_call = min(races, key=lambda race: (race.lead, -race.arrives), default=None)
    return FireFacts(plain_route, cut, closest_call)


def _races(course: Course, directions: str) -> Iterator[Race]:
    """Yield the race for the start and for each cell on which a move ends, if the fire ever gets there."""
    catch_times = course.catch_times()
    for (cell, _), time in timed_states(course, directions):
        catches = catch_times[cell[0] * course.width + cell[1]] if course.has_cell(cell) else UNREACHED
        if catches != UNREACHED:
            yield Race(cell, time, catches)


def fire_causes(course: Course, facts: FireFacts) -> list[Remark]:
    """Return how the fire cuts off a course that would have a way out without it."""
    assert facts.cut is not None
    plain_cost = facts.plain_route.cost
    causes: list[Remark] = [("why.fire_to_blame", {"cost": plain_cost}), _remark_on_cut(facts.cut)]
    exit_times = [course.catch_times()[row * course.width + column] for row, column in course.places(EXIT)]
    if exit_times and UNREACHED not in exit_times and max(exit_times) <= plain_cost:
        key = "why.fire_at_exit" if len(exit_times) == 1 else "why.fire_at_exits"
        return causes + [(key, {"catches": max(exit_times)})]
    return causes + [("why.fire_on_all_ways", {})]


def fire_remarks(facts: FireFacts, cost: int) -> list[Remark]:
    """Return how the fire changes an escape that takes `cost` seconds, and the closest call on it."""
    plain_cost, call = facts.plain_route.cost, facts.closest_call
    remarks: list[Remark] = [("why.fire_costs_nothing", {})]
    if facts.cut:
        remarks = [("why.fire_delays", {"cost": plain_cost, "more": cost - plain_cost})]
        remarks.append(_remark_on_cut(facts.cut))
    if call is None:
        return remarks + [("why.fire_stays_away", {})]
    return remarks + [remark_on(call.cell, "why.closest_call", arrives=call.arrives, lead=call.lead)]


def _remark_on_cut(cut: Race) -> Remark:
    if cut.catches == 0:
        key = "why.cut_from_start"
    elif cut.lead == 0:
        key = "why.cut_in_tie"
    else:
        key = "why.cut"
    return remark_on(cut.cell, key, arrives=cut.arrives, catches=cut.catches)
