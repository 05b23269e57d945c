"""Where a search went wrong. A wrong accusation is worse than none, so whatever is in doubt is left out."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from solver.checker.tracing.picture import Holdings
from solver.checker.tracing.searches import Search
from solver.checker.tracing.survey import Survey
from solver.checker.tracing.truth import Truth, truth_from
from solver.checker.tracing.variables import Variable
from solver.checker.tracing.verdict import FINISHED, answer_of
from solver.maze import Position
from solver.problems import Problem
from solver.rules.classic import EXIT

# A step, a cell, and the number that the code gave it then.
Number = tuple[int, Position, int]


class Finding(NamedTuple):
    """`kind` is "missed", "shut_in" (missed for an old mark) or "distance". It first shows at `cell`."""

    kind: str
    step: int
    until: int
    cell: Position
    cells: dict[Position, int]  # Each with the step from which it can be seen to be wrong.
    name: str = ""  # Of the variable to blame.
    got: int = 0
    expected: int = 0


def findings_of(survey: Survey, problem: Problem) -> Generator[float, None, list[Finding]]:
    maze = survey.ground.maze
    if not survey.knows_rows or not problem.is_walk(maze):
        return []
    # Under other rules a search from elsewhere, or one of several, may rightly go by rules of its own.
    is_plain = maze.rules in ("", "diagonal")
    if len(survey.searches) > (2 if is_plain else 1):
        return []
    found: list[Finding | None] = []
    for leg in survey.legs:
        seed = leg.seeds[0] if len(leg.seeds) == 1 else None
        if seed is None or seed not in (survey.ground.marks if is_plain else [maze.start]):
            continue
        if leg.until > survey.record.last and survey.record.ending.kind not in FINISHED:
            continue  # It might yet have put things right.
        if truth := (yield from truth_from(maze, seed)):
            found.append(None if leg.goes_on else _wrong_distances(survey, problem, leg, truth))
            found.append(_missed(survey, leg, truth))
    return sorted(filter(None, found), key=lambda finding: finding.step)


def _goals(survey: Survey, leg: Search) -> list[Position]:
    """The marks that a leg may be looking for."""
    maze, seed = survey.ground.maze, leg.seeds[0]
    if maze.lever is None:
        return maze.places(EXIT) if seed == maze.start else [cell for cell in [maze.start] if cell]
    ends = [cell for cell in (maze.start, maze.exit) if cell]
    others = [seed for other in survey.legs if other is not leg for seed in other.seeds]
    return [cell for cell in ends if cell not in others] if seed == maze.lever else [maze.lever]


def _missed(survey: Survey, leg: Search, truth: Truth) -> Finding | None:
    """A search that ran out of cells, short of a goal that it could have reached."""
    # With no frontier to go by, any cell that it marked may have been its last.
    takes = leg.takes if leg.frontiers else [visit for each in leg.marks for visit in leg.visits_in(each)]
    if leg.frontiers and not (leg.is_dry and takes):
        return None
    if not leg.frontiers and any(each.fit.share < 0.9 for each in leg.marks):
        return None
    reached = {visit.cell for visit in leg.adds + takes}.union(leg.seeds)
    reached |= {cell for each in leg.marks for event in leg.events_of(each) if (cell := each.cell(event))}
    goals = [goal for goal in _goals(survey, leg) if goal in truth.distances]
    if not goals or reached.intersection(goals):
        return None
    old = {cell: variable for variable in leg.marks for cell in _old_marks(variable, leg)}
    # It may have stopped on seeing the goal from one of the last cells that it took.
    last = {visit.cell for visit in takes if not leg.frontiers or visit.step == takes[-1].step}
    gave_up = answer_of(survey.record.ending) == "-1"
    seen = [goal for goal in goals if last & {cell for cell, _ in truth.ways_in.get(goal, ())}]
    if any(not (gave_up and goal in old) for goal in seen):
        return None
    route = truth.route_to(min(goals, key=truth.distances.__getitem__))
    at = next(at for at, cell in enumerate(route) if cell not in reached)
    times = [visit.step for visit in takes if visit.cell == route[at - 1]]
    end = max([leg.last_step] + [visit.step for visit in takes])
    step = times[-1] if times else end
    cells = {cell: end for cell in truth.distances if cell not in reached} | {route[at]: step}
    if route[at] in old:
        return Finding("shut_in", step, leg.until, route[at], cells, old[route[at]].name)
    return Finding("missed", step, leg.until, route[at], cells)


def _old_marks(variable: Variable, leg: Search) -> list[Position]:
    held = Holdings(variable)
    held.go_to(variable.box_at(leg.ready), leg.ready)
    cells = [variable.fit.reading.cell(key) for key, (step, _, _) in held.now.items() if step < leg.begin]
    return [cell for cell in cells if cell and cell not in leg.seeds]


def _wrong_distances(survey: Survey, problem: Problem, search: Search, truth: Truth) -> Finding | None:
    """Numbers are distances if each is a neighbour's plus the price of the move. They may start anywhere."""
    maze, found = survey.ground.maze, []
    # The board takes a second to enter the exit, which a problem that counts walls does not.
    free = {cell: min(0, problem.offset) for cell in maze.places(EXIT)}
    # What is still waiting may yet be given less. What has too little may yet be thrown out as illegal.
    settled = {visit.cell for visit in search.takes} if search.frontiers else set(truth.distances)
    # A lone search counts the way by the lever once it has been there.
    pulls = [visit.step for visit in search.takes or search.adds if visit.cell == maze.lever]
    is_lone = len(survey.searches) == 1 and maze.lever not in search.seeds
    until = pulls[0] if pulls and is_lone else search.until
    for name, all_given in _numbers(survey, search):
        given = [each for each in all_given if each[0] <= until]
        numbers = [each for each in given if each[1] in truth.distances and each[1] not in search.seeds]
        for scale in {1, problem.scale} if numbers else ():
            true = {cell: scale * (truth.distances[cell] + free.get(cell, 0)) for _, cell, _ in numbers}
            offset = numbers[0][2] - true[numbers[0][1]]
            held, least = {search.seeds[0]: {offset}}, dict[Position, Number]()
            for step, cell, number in numbers:
                before = [
                    (at, number - scale * (price + free.get(cell, 0))) for at, price in truth.ways_in[cell]
                ]
                if not any(value in held.get(at, ()) for at, value in before):
                    break
                held.setdefault(cell, set()).add(number)
                if cell not in least or number < least[cell][2]:
                    least[cell] = step, cell, number
            else:
                wrong = [
                    each for cell, each in least.items() if cell in settled and each[2] > true[cell] + offset
                ]
                if not wrong:
                    return None
                step, cell, number = min(wrong)
                cells = {cell: step for step, cell, _ in wrong}
                found.append(
                    Finding("distance", step, search.until, cell, cells, name, number, true[cell] + offset)
                )
    return found[0] if found else None


def _numbers(survey: Survey, search: Search) -> Iterator[tuple[str, list[Number]]]:
    """The values of each grid or dict, and each further field of the frontier's entries."""
    for variable in survey.marked.values():
        if variable.has_numbers and variable.is_search:
            events = [event for event in search.events_of(variable) if type(event.value) is int]
            yield (
                variable.name,
                [(each.step, cell, each.value) for each in events if (cell := variable.cell(each))],
            )
    for variable in search.frontiers[:1]:
        rests = [(step, cell, variable.fit.reading.rest(key)) for step, cell, key in search.adds]
        for at in range(min(len(rest) for _, _, rest in rests)):
            if all(type(rest[at]) is int for _, _, rest in rests):
                yield variable.name, [(step, cell, rest[at]) for step, cell, rest in rests]
