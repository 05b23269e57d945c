"""Finds the variables whose shape says that they hold cells of the maze. Their names play no part.

A position may be two fields of a tuple, list or small object, a complex number, a text such as "2,3", or one
flat index. The walls tell rows from columns, or else the way that the code indexes its grids does.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby, islice, takewhile
from math import prod
from operator import itemgetter
from typing import NamedTuple

from solver.checker.tracing.events import Key, KeyEvent, Write, entries, writes
from solver.checker.tracing.floor_plan import FloorPlan
from solver.checker.tracing.key_layouts import LayoutFit
from solver.checker.tracing.record import GONE, Container, RunRecord
from solver.maze import Position

# How many keys a layout is judged by, for each count of broken walls up to the most.
SAMPLE = 200
MOST_BREAKS_SAMPLED = 10
# A line that writes more often than this before the search begins is filling a grid, not marking it.
MOST_SEEDS = 4
# At least this share of a search's cells lie on the floor, beside one that came before.
LEAST_SHARE = 0.4

# A step, and the container that a name was given then.
Binding = tuple[int, Container]


class MarkingSteps(NamedTuple):
    """The steps at which floods write their marks. Any other write draws the board, clears it or tidies it.

    While a flood is `running`, every write is a mark. At a step of `seeding`, only one at those seeds is.
    """

    running: set[int]
    seeding: dict[int, list[Key]]

    def has(self, write: Write) -> bool:
        if write.step in self.running:
            return True
        indices = set(write.key[:2])
        seeds = self.seeding.get(write.step, ())
        return any(indices.issubset(seed) or min(len(seed), len(write.key)) == 1 for seed in seeds)


@dataclass(eq=False)
class Variable:
    """A name that holds cells, in whichever functions have it. It is given one container after another.

    If it `has_entries`, as a queue does, a key can be in it twice. Otherwise a key has one value.
    """

    name: str
    bindings: list[Binding]
    has_entries: bool
    fit: LayoutFit
    events: dict[Container, list[KeyEvent]] = field(repr=False)

    @property
    def looks_like_search(self) -> bool:
        return (self.fit.share >= LEAST_SHARE or self.fit.tried_share == 1) and self.fit.score > 0

    @property
    def is_grid(self) -> bool:
        """Whether the variable is a list that has a place for each cell."""
        return not self.has_entries and self.bindings[0][1].kind == "sequence"

    @cached_property
    def history(self) -> list[KeyEvent]:
        """The events of all the variable's containers, in order."""
        return sorted(chain(*self.events.values()), key=itemgetter(0))

    @cached_property
    def has_takes(self) -> bool:
        """Whether entries ever leave the variable."""
        return self.has_entries and any(event.value is GONE for event in self.history)

    @cached_property
    def has_numbers(self) -> bool:
        """Whether the variable holds several different numbers. Ones written among zeros are only marks."""
        return len({event.value for event in self.history if type(event.value) in (int, float)}) > 1

    @cached_property
    def layers(self) -> list[Key]:
        """The values of the variable's third index, if it has one."""
        if self.has_entries:
            return []
        rests = dict.fromkeys(self.fit.layout.rest(event.key) for event in self.history if self.cell(event))
        return list(rests) if any(rests) else []

    @property
    def is_alias(self) -> bool:
        """Whether the name switches between containers, as `table = drilled if used else plain` does."""
        given = [container for _, container in self.bindings]
        return len(list(groupby(given))) > len(set(given))

    def cell(self, event: KeyEvent) -> Position | None:
        return self.fit.layout.cell(event.key)

    def container_at(self, step: int) -> Container | None:
        """Return the container that the name was last given, even if its function has since returned."""
        at = bisect_right(self.bindings, step, key=itemgetter(0))
        return self.bindings[at - 1][1] if at else None


def bindings_of(record: RunRecord) -> dict[str, list[Binding]]:
    """Return, for each name such as `seen` or `self.seen`, the containers that it was given."""
    found: dict[str, list[Binding]] = {}
    opened: set[tuple[str, Container]] = set()

    def bind(name: str, step: int, container: Container) -> None:
        if container.kind != "object":
            found.setdefault(name, []).append((step, container))
        elif (name, container) not in opened and name.count(".") < 2:
            opened.add((name, container))
            for at, key, value in _held(container):
                bind(f"{name}.{key}", max(at, step), record.containers[value])

    for scope in record.containers.values():
        if scope.kind == "scope":
            for step, name, value in _held(scope):
                bind(name, step, record.containers[value])
    for bindings in found.values():
        bindings.sort(key=itemgetter(0))
    return dict(sorted(found.items(), key=lambda item: item[1][0][0]))


def bindings_in(bindings: dict[str, list[Binding]], span: range) -> dict[str, list[Binding]]:
    """Return the containers that each name was given at some steps, or else the one that it still has."""
    found = {}
    for name, given in bindings.items():
        first, end = (bisect_left(given, step, key=itemgetter(0)) for step in (span.start, span.stop))
        if span and end:
            found[name] = given[first:end] or given[end - 1 : end]
    return found


def _held(container: Container) -> Iterator[tuple[int, str, bytes]]:
    """Yield the step, name and value of each assignment of a container to a variable or field."""
    initial = [(container.made_at, *item) for item in container.initial.items()]
    for change in chain(initial, container.changes):
        if len(change) == 3 and type(change[2]) is bytes:
            yield change


class VariableFinder:
    """Tries a name's containers as lists of positions, and as grids, sets or dicts with marks.

    It goes by the `span` of steps that the code spent on the maze. What an earlier maze left behind is kept.
    """

    def __init__(self, record: RunRecord, plan: FloorPlan, span: range, prefers_swapped: bool) -> None:
        self._record, self._plan, self._span, self._prefers_swapped = record, plan, span, prefers_swapped
        # A search that breaks walls comes to each cell many times, so it spreads slowly through its keys.
        self._sample_size = SAMPLE * (1 + min(plan.maze.rulebook.breaks, MOST_BREAKS_SAMPLED))

    def with_entries(self, name: str, bindings: list[Binding]) -> Variable | None:
        """Return the name as a queue, stack or set of positions, if it can be one."""
        containers = [each for each in _containers(bindings) if each.kind in ("sequence", "set")]
        # A table of directions never changes.
        if not any(container.changes for container in containers) and all(
            container.initial == containers[0].initial for container in containers
        ):
            return None
        if self._is_grid(containers[0]):
            return None
        fit = self._fit_of_entries(name, containers)
        if fit is None or (fit.layout.stride and len(containers[0].initial) > 1):
            return None
        events = {container: self._entries(container) for container in containers}
        return Variable(name, bindings, True, fit, events)

    def with_marks(
        self, name: str, bindings: list[Binding], moves: list[int] | MarkingSteps
    ) -> Variable | None:
        """Return the name as a grid, set or dict of marks, if it can be one.

        `moves` are the steps at which a search for a route moved on to a cell, or those at which floods mark.
        """
        containers = [each for each in _containers(bindings) if self._has_room_for_the_maze(each)]
        events = {container: self._marks(container, moves) for container in containers}
        written = [container for container in containers if any(self._in_span(events[container]))]
        if not written:
            return None
        made = (event for container in written for event in self._in_span(events[container]))
        fit = self._fit_of_marks(name, (event for event in made if event.value is not GONE), written[0])
        return fit and Variable(name, bindings, False, fit, events)

    def _fit_of_entries(self, name: str, containers: list[Container]) -> LayoutFit | None:
        """Return the layout of the entries that join these containers, if they are cells."""
        sample = chain.from_iterable(
            _with_sources(self._in_span(entries(self._record, container)), container)
            for container in containers
        )
        return self._fit(list(islice(sample, self._sample_size)), ())

    def _fit_of_marks(self, name: str, events: Iterable[KeyEvent], container: Container) -> LayoutFit | None:
        """Return the layout of the marks made in this container and its like, if they are on cells."""
        keys = dict.fromkeys(event.key for event in islice(events, 4 * self._sample_size))
        return self._fit([(key, None) for key in islice(keys, self._sample_size)], self._sizes(container))

    def _in_span(self, events: Iterable[KeyEvent]) -> Iterator[KeyEvent]:
        return (event for event in events if event.step in self._span)

    def _entries(self, container: Container) -> list[KeyEvent]:
        """Return the entries that come and go, after those that an earlier maze left waiting."""
        events, left = list(entries(self._record, container)), Counter[Key]()
        for event in takewhile(lambda event: event.step < self._span.start, events):
            left[event.key] += -1 if event.value is GONE else 1
        return [KeyEvent(self._span.start - 1, key, True) for key in left.elements()] + list(
            self._in_span(events)
        )

    def _fit(self, sample: Sequence[tuple[Key, Key | None]], sizes: Sequence[int]) -> LayoutFit | None:
        plan = self._plan
        fit = plan.fit(sample, sizes, self._prefers_swapped)
        if fit is None or not fit.is_on_board:
            return None
        if not fit.layout.stride:
            return fit
        # Any small number could be a cell's index. It has to fit well, and exceed any row or column.
        numbers = [key[fit.layout.row] for key, _ in sample if fit.layout.cell(key)]
        is_index = bool(sizes) or max(numbers) >= max(plan.height, plan.width)
        return fit if is_index and fit.share >= 0.9 else None

    def _marks(self, container: Container, moves: list[int] | MarkingSteps) -> list[KeyEvent]:
        """Return the marks made and cleared. A mark differs from what its place held before the search."""
        written = [write for write in writes(self._record, container) if write.step < self._span.stop]
        own = [write for write in written if write.step in self._span]
        is_mark = moves.has if isinstance(moves, MarkingSteps) else self._mark_test(container, own, moves)
        blanks: dict[Key, object] = {}
        events = []
        for write in written:
            step, key, old, new = write
            if step < self._span.start or is_mark(write):
                blank = blanks.setdefault(key, old)
                if new != blank or old != blank:
                    events.append(KeyEvent(step, key, GONE if new == blank else True if new is GONE else new))
            elif key in blanks and old != new and blanks.pop(key) != old:
                events.append(KeyEvent(step, key, GONE))
        return events

    def _mark_test(
        self, container: Container, written: list[Write], takes: list[int]
    ) -> Callable[[Write], bool]:
        """Make the test of whether a write is a route search's mark, and does not just fill a grid."""
        record, made_at = self._record, max(container.made_at, self._span.start)
        at = bisect_right(takes, made_at)
        begins = takes[at] if at < len(takes) else made_at + 1
        if filled := self._filled(written):
            begins = max(begins, written[filled - 1].step + 1)
        early = Counter(record.line_before(write.step) for write in written if write.step < begins)
        if written and written[-1].step == container.made_at and len(takes) > at > 0:
            early.clear()  # It was made whole, as by `seen = seen | layer`.
        return lambda write: write.step >= begins or early[record.line_before(write.step)] <= MOST_SEEDS

    def _has_room_for_the_maze(self, container: Container) -> bool:
        sizes = self._sizes(container)
        return not sizes or prod(sizes) >= self._plan.height * self._plan.width

    def _is_grid(self, container: Container) -> bool:
        """Return whether a list is a grid. Its appended rows must not pass for a queue's entries."""
        sizes, plan = self._sizes(container), self._plan
        is_taken_from = any(len(change) == 4 and change[2] for change in container.changes)
        return len(sizes) > 1 and sizes[0] >= plan.height and sizes[1] >= plan.width and not is_taken_from

    def _filled(self, written: list[Write]) -> int:
        """Return how many of the first writes fill the grid with one value, in one call on one line."""
        record, area = self._record, self._plan.height * self._plan.width

        def doer(write: Write) -> object:
            return record.scopes[max(0, write.step - 1)], record.line_before(write.step), write.new

        count = sum(1 for _ in takewhile(lambda write: doer(write) == doer(written[0]), written))
        return count if count >= area and type(written[0].new) is not bool else 0

    def _sizes(self, container: Container) -> list[int]:
        """Return the length of a list, of its first item, and so on. Sets and dicts have no sizes."""
        record, sizes = self._record, list[int]()
        inner = container.at(record.last) if container.kind == "sequence" else None
        while inner and type(inner) in (list, str) and len(sizes) < 4:
            sizes.append(len(inner))
            inner = None if type(inner) is str else inner[0]
            if type(inner) is bytes:
                held = record.containers[inner]
                if held.kind in ("set", "dict") and len(sizes) == 1:
                    return []
                inner = held.at(record.last) if held.kind == "sequence" else None
        return [0] if container.kind == "sequence" and not sizes else sizes


def _containers(bindings: list[Binding]) -> list[Container]:
    return list(dict.fromkeys(container for _, container in bindings))


def _with_sources(events: Iterable[KeyEvent], container: Container) -> Iterator[tuple[Key, Key | None]]:
    """Yield each key that joins a queue, with the one that last left it, from which it was found."""
    source = None
    for event in events:
        if event.value is not GONE:
            yield event.key, source
        elif container.kind == "sequence":
            source = event.key
