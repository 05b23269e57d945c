"""The sentences of an explanation, which the page and the command line put into words."""

from typing import TypeAlias

from solver.maze import Position
from solver.messages import load_messages
from solver.route import Route

load_messages(__file__)

# One sentence: a message's key, and its values.
Remark: TypeAlias = tuple[str, dict[str, object]]


def remark_on(cell: Position, key: str, **values: object) -> Remark:
    """Return a remark that names a cell by its row and column."""
    return key, dict(values, row=cell[0], column=cell[1])


def leg_remarks(route: Route) -> list[Remark]:
    """Return the cost of each of a route's legs, with the piece at which it ends."""
    legs = zip(route.leg_costs, route.goals, strict=True)
    remarks: list[Remark] = [("made.leg", {"cost": cost, "piece": goal}) for cost, goal in legs]
    if route.way_off:
        remarks[-1] = "why.leg_off_board", {"cost": route.leg_costs[-1]}
    return remarks
