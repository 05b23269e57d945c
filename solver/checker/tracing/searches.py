"""Divides a run into its searches, and chooses for each the variables that show it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from solver.checker.tracing.events import Event, Key
from solver.checker.tracing.readings import Ground
from solver.checker.tracing.record import GONE, Box, Record
from solver.checker.tracing.variables import Variable
from solver.maze import Position


class Visit(NamedTuple):
    step: int
    cell: Position
    key: Key


@dataclass(eq=False)
class Search:
    """It runs from `begin` until the next one's, and sets out from its `seeds`."""

    begin: int
    seeds: list[Position]
    frontiers: list[Variable] = field(default_factory=list)
    marks: list[Variable] = field(default_factory=list)
    adds: list[Visit] = field(default_factory=list)
    takes: list[Visit] = field(default_factory=list)
    until: int = 0
    is_dry: bool = False  # It took all that had joined its frontier.
    goes_on: bool = False  # It is the search before it, from the lever on.

    @property
    def last_step(self) -> int:
        return max([self.begin] + [visits[-1].step for visits in (self.adds, self.takes) if visits])

    @property
    def ready(self) -> int:
        """The last step before it moves. Until then the code may still be making or clearing its marks."""
        moves = [visit.step for visit in self.takes[:1] + self.adds[1:2]]
        return self.begin if self.goes_on or not moves else max(self.begin, min(moves) - 1)

    def visits_in(self, variable: Variable) -> list[Visit]:
        """The marks that it made."""
        events = [event for event in self.events_of(variable) if event.value is not GONE]
        return [Visit(event.step, cell, event.key) for event in events if (cell := variable.cell(event))]

    def events_of(self, variable: Variable) -> list[Event]:
        history, step = variable.history, itemgetter(0)
        return history[
            bisect_left(history, self.begin, key=step) : bisect_left(history, self.until, key=step)
        ]


def frontiers_among(listed: Sequence[Variable]) -> list[Variable]:
    """Lists that entries leave. Failing those, one that is replaced layer after layer, or a set that is."""
    usable = [variable for variable in listed if variable.is_search]
    taken_from = [variable for variable in usable if variable.has_takes]
    queues = [variable for variable in taken_from if variable.bindings[0][1].kind == "sequence"]
    layered = [variable for variable in usable if _is_layered(variable)]
    best = max((len(variable.history) for variable in queues), default=0)
    # Not a path that is unwound, or a list of neighbours.
    queues = [each for each in queues if each.fit.share >= 0.9 or len(each.history) == best]
    return queues or layered[:1] or [variable for variable in taken_from if len(usable) > 1][:1]


def _is_layered(variable: Variable) -> bool:
    """Its first box holds the start alone, and the next has other entries."""
    boxes = [{event.key for event in events} for events in list(variable.events.values())[:2]]
    return (
        len(boxes) == 2
        and len(set(map(variable.fit.reading.cell, boxes[0]))) == 1
        and not boxes[0] & boxes[1]
    )


def searches_by(frontiers: Sequence[Variable], record: Record, ground: Ground) -> list[Search]:
    found = [search for variable in frontiers for search in _searches_of(variable, record, ground)]
    found.sort(key=lambda search: search.takes[0].step if search.takes else search.begin)
    searches: list[Search] = []
    for search in found:
        before = searches[-1] if searches else None
        if before and search.takes and search.takes[0].step < before.last_step:
            # They take turns, as from both ends.
            before.seeds += search.seeds
            before.frontiers += [each for each in search.frontiers if each not in before.frontiers]
            before.adds, before.takes = (
                sorted(before.adds + search.adds, key=itemgetter(0)),
                sorted(before.takes + search.takes, key=itemgetter(0)),
            )
            before.is_dry = False
        else:
            search.begin = max(search.begin, before.last_step + 1) if before else search.begin
            searches.append(search)
    return searches


def _searches_of(variable: Variable, record: Record, ground: Ground) -> list[Search]:
    searches: list[Search] = []
    seeding, waiting = _seeding_boxes(variable, record, ground), Counter[Key]()
    lever = ground.maze.lever
    given = {box: step for step, box in reversed(variable.bindings)}
    for box, events in variable.events.items():
        is_fresh = box in seeding or not searches
        if searches and not is_fresh and not variable.has_takes:
            searches[-1].takes += _visits(variable, given[box], waiting)  # The last layer is done.
            searches[-1].is_dry = not events
        waiting = Counter()
        gone = Counter(event.step for event in events if event.value is GONE)
        last_taken, taking_line = None, 0
        for event in events:
            cell = variable.cell(event)
            if cell is None:
                continue
            is_at_lever = lever is not None and last_taken == lever
            if event.value is GONE:
                waiting[event.key] -= 1
                if not waiting[event.key]:
                    del waiting[event.key]
                line = record.line_before(event.step)
                # Emptying a queue of one entry looks like taking it, but is done on another line.
                if gone[event.step] > 1 or (is_at_lever and line != taking_line and not waiting):
                    is_fresh = not waiting and not is_at_lever
                elif searches:
                    searches[-1].takes.append(Visit(event.step, cell, event.key))
                    last_taken, taking_line = cell, line
                if searches:
                    searches[-1].is_dry = not waiting
                continue
            starts_again = not waiting and is_at_lever and cell == lever
            is_fresh = is_fresh and (cell in ground.marks or not searches)
            if is_fresh or starts_again or not searches:
                searches.append(Search(event.step, [cell], [variable]))
            is_fresh, searches[-1].is_dry = False, False
            waiting[event.key] += 1
            searches[-1].adds.append(Visit(event.step, cell, event.key))
    return searches


def _visits(variable: Variable, step: int, keys: Counter[Key]) -> list[Visit]:
    return [Visit(step, cell, key) for key in keys if (cell := variable.fit.reading.cell(key))]


def _seeding_boxes(variable: Variable, record: Record, ground: Ground) -> set[Box]:
    """Those made by a line whose boxes all begin with a mark. Other lines make the next layer."""
    lines = {box: record.line_before(box.born) for box in variable.events}
    others = {
        lines[box]
        for box, events in variable.events.items()
        if not events or variable.cell(events[0]) not in ground.marks
    }
    return {box for box, line in lines.items() if line not in others}


def searches_in(marked: Sequence[Variable]) -> list[Search]:
    """With no frontier, as in a recursion, each new set of marks is a search."""
    best = max(marked, key=lambda each: (not each.has_entries, each.fit.score), default=None)
    if best is None:
        return []
    firsts = [(events[0].step, best.cell(events[0])) for events in best.events.values() if events]
    return [Search(step, [cell] if cell else []) for step, cell in sorted(firsts, key=itemgetter(0))]


def choose_marks(searches: list[Search], marked: Sequence[Variable], ground: Ground, last: int) -> None:
    """The variable that covers most of each search, numbers before plain marks, and any that adds to it."""
    for at, search in enumerate(searches):
        search.until = searches[at + 1].begin if at + 1 < len(searches) else last + 1
        cells = {variable: set(filter(ground.is_floor, _cells(search, variable))) for variable in marked}
        most = max(map(len, cells.values()), default=0)
        covered: set[Position] = set()
        for variable in sorted(
            marked,
            key=lambda each: (len(cells[each]) + 1 < 0.7 * most, each.has_entries, not each.has_numbers),
        ):
            if len(cells[variable] - covered) > (1 if covered else 0):  # One more is only the start.
                search.marks.append(variable)
                covered |= cells[variable]
        # A search that marked nothing was still kept in by the marks that there were.
        search.marks = search.marks or (searches[at - 1].marks if at else list(marked[:1]))


def _cells(search: Search, variable: Variable) -> list[Position]:
    return [visit.cell for visit in search.visits_in(variable)]


def split_at_lever(search: Search, record: Record, lever: Position) -> Search | None:
    """The second leg of a lone search that heeds the lever, goes on, and never enters a cell again."""
    if len(search.marks) != 1 or search.marks[0].layers or lever in search.seeds:
        return None
    marks = search.marks[0]
    marked = search.visits_in(marks)
    cells = [visit.cell for visit in search.adds or marked]
    pulls = [visit.step for visit in (search.takes if search.adds else marked) if visit.cell == lever]
    if not pulls or len(set(cells[1:])) < len(cells[1:]) or len(marks.events) > 1:
        return None
    if any(event.value is GONE for event in marks.history):
        return None
    adds, takes = (
        bisect_right(visits, pulls[0] - 1, key=itemgetter(0)) for visits in (search.adds, search.takes)
    )
    if search.adds and not (search.adds[adds:] or search.takes[takes + 1 :] or search.is_dry):
        return None
    moves = [visit.step for visit in search.takes or marked]
    found = next(visit.step for visit in search.adds or marked if visit.cell == lever)
    if not any(_is_eventful(record, moves, step) for step in (found, pulls[0])):
        return None
    return Search(
        pulls[0],
        [lever],
        search.frontiers,
        search.marks,
        search.adds[adds:],
        search.takes[takes:],
        search.until,
        search.is_dry,
        goes_on=True,
    )


def _is_eventful(record: Record, moves: list[int], step: int) -> bool:
    """Whether a line that hardly ever runs does, or a flag goes up, between the moves around a step."""
    at = bisect_right(moves, step)
    begin, end = moves[max(0, bisect_left(moves, step) - 1)], moves[at] if at < len(moves) else record.last
    if any(
        record.lines.count(line) <= 2 for line in set(record.lines[begin:end]) - set(record.lines[:begin])
    ):
        return True
    changes = [change for scope in record.calls(step) for change in scope.changes]
    return any(begin <= change[0] <= end and change[-1] is True for change in changes)
