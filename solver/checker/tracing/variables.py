"""The variables whose shape says that they hold cells of the maze. Their names play no part."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby, islice, takewhile
from operator import itemgetter

from solver.checker.tracing.events import Event, Key, Write, entries, writes
from solver.checker.tracing.readings import Fit, Ground
from solver.checker.tracing.record import GONE, Box, Record
from solver.maze import Position

# How many keys a reading is judged by.
SAMPLE = 200
# A line that writes more often than this before the search begins is filling a grid, not marking it.
MOST_SEEDS = 4
# Of a search's cells, at least this share lie on the floor, beside one that came before.
LEAST_SHARE = 0.4

Binding = tuple[int, Box]


@dataclass(eq=False)
class Variable:
    """A name, in whichever functions have it. It holds one box after another.

    If it `has_entries`, as a queue does, a key can be in it twice. Otherwise a key has one value.
    """

    name: str
    bindings: list[Binding]
    has_entries: bool
    fit: Fit
    events: dict[Box, list[Event]] = field(repr=False)

    @property
    def is_search(self) -> bool:
        return self.fit.share >= LEAST_SHARE and self.fit.score > 0

    @cached_property
    def history(self) -> list[Event]:
        return sorted(chain(*self.events.values()), key=itemgetter(0))

    @cached_property
    def has_takes(self) -> bool:
        return self.has_entries and any(event.value is GONE for event in self.history)

    @cached_property
    def has_numbers(self) -> bool:
        """Ones written among zeros are only marks."""
        return len({event.value for event in self.history if type(event.value) in (int, float)}) > 1

    @cached_property
    def layers(self) -> list[Key]:
        """The values of its third index, if it has one."""
        if self.has_entries:
            return []
        rests = dict.fromkeys(self.fit.reading.rest(event.key) for event in self.history if self.cell(event))
        return list(rests) if any(rests) else []

    @property
    def is_alias(self) -> bool:
        """Whether it goes back and forth between boxes, as `table = drilled if used else plain` does."""
        return sum(1 for _ in groupby(box for _, box in self.bindings)) > len(
            {box for _, box in self.bindings}
        )

    def cell(self, event: Event) -> Position | None:
        return self.fit.reading.cell(event.key)

    def box_at(self, step: int) -> Box | None:
        """The last that it was given, even if its function has since returned."""
        at = bisect_right(self.bindings, step, key=itemgetter(0))
        return self.bindings[at - 1][1] if at else None


def bindings_of(record: Record) -> dict[str, list[Binding]]:
    """For each name, such as `seen` or `self.seen`, the containers that it was given."""
    found: dict[str, list[Binding]] = {}
    opened: set[tuple[str, Box]] = set()

    def bind(name: str, step: int, box: Box) -> None:
        if box.kind != "object":
            found.setdefault(name, []).append((step, box))
        elif (name, box) not in opened and name.count(".") < 2:
            opened.add((name, box))
            for at, key, value in _held(box):
                bind(f"{name}.{key}", max(at, step), record.boxes[value])

    for scope in record.boxes.values():
        if scope.kind == "scope":
            for step, name, value in _held(scope):
                bind(name, step, record.boxes[value])
    for bindings in found.values():
        bindings.sort(key=itemgetter(0))
    return dict(sorted(found.items(), key=lambda item: item[1][0][0]))


def _held(box: Box) -> Iterator[tuple[int, str, bytes]]:
    for change in chain([(box.born, *item) for item in box.first.items()], box.changes):
        if len(change) == 3 and type(change[2]) is bytes:
            yield change


class Finder:
    """Tries a name's containers as lists of positions, and as grids, sets or dicts with marks."""

    def __init__(self, record: Record, ground: Ground, prefers_swapped: bool) -> None:
        self._record, self._ground, self._prefers_swapped = record, ground, prefers_swapped

    def with_entries(self, name: str, bindings: list[Binding]) -> Variable | None:
        boxes = [box for box in _boxes(bindings) if box.kind in ("sequence", "set")]
        # A table of directions never changes.
        if not any(box.changes for box in boxes) and all(box.first == boxes[0].first for box in boxes):
            return None
        if self._is_grid(boxes[0]):
            return None
        sample = chain.from_iterable(_with_sources(entries(self._record, box), box) for box in boxes)
        fit = self._fit(list(islice(sample, SAMPLE)), ())
        if fit is None:
            return None
        if fit.reading.stride and sum(len(box.first) for box in boxes[:1]) > 1:
            return None
        return Variable(name, bindings, True, fit, {box: list(entries(self._record, box)) for box in boxes})

    def with_marks(self, name: str, bindings: list[Binding], takes: Sequence[int]) -> Variable | None:
        """`takes` are the steps at which the search moved on to a cell."""
        boxes = _boxes(bindings)
        area = self._ground.height * self._ground.width
        boxes = [box for box in boxes if box.kind != "sequence" or _volume(self._sizes(box)) >= area]
        events = {box: self._marks(box, takes) for box in boxes}
        written = [box for box in boxes if events[box]]
        if not written:
            return None
        keys = dict.fromkeys(islice((event.key for box in written for event in events[box]), 4 * SAMPLE))
        sample = [(key, None) for key in islice(keys, SAMPLE)]
        fit = self._fit(sample, self._sizes(written[0]))
        return fit and Variable(name, bindings, False, fit, events)

    def _fit(self, sample: Sequence[tuple[Key, Key | None]], sizes: Sequence[int]) -> Fit | None:
        ground = self._ground
        fit = ground.fit(sample, sizes, self._prefers_swapped)
        if fit is None or not fit.is_on_board:
            return None
        if not fit.reading.stride:
            return fit
        # Any small number could be a cell's index. It has to fit well, and exceed any row or column.
        numbers = [key[fit.reading.row] for key, _ in sample if fit.reading.cell(key)]
        is_index = bool(sizes) or max(numbers) >= max(ground.height, ground.width)
        return fit if is_index and fit.share >= 0.9 else None

    def _marks(self, box: Box, takes: Sequence[int]) -> list[Event]:
        """A mark is a value other than the one that its place had when the search began."""
        record = self._record
        written = writes(record, box)
        at = bisect_right(takes, box.born)
        begins = takes[at] if at < len(takes) else box.born + 1
        if filled := self._filled(written):
            begins = max(begins, written[filled - 1].step + 1)
        early = Counter(record.line_before(write.step) for write in written if write.step < begins)
        if written and written[-1].step == box.born and len(takes) > at > 0:
            early.clear()  # It was made whole, as by `seen = seen | layer`.
        blanks: dict[Key, object] = {}
        events = []
        for step, key, old, new in written:
            if step >= begins or early[record.line_before(step)] <= MOST_SEEDS:
                blank = blanks.setdefault(key, old)
                if new != blank or old != blank:
                    events.append(Event(step, key, GONE if new == blank else True if new is GONE else new))
        return events

    def _is_grid(self, box: Box) -> bool:
        """Rows that were appended are no entries, though they have numbers that could be a cell's."""
        sizes, ground = self._sizes(box), self._ground
        is_taken_from = any(len(change) == 4 and change[2] for change in box.changes)
        return len(sizes) > 1 and sizes[0] >= ground.height and sizes[1] >= ground.width and not is_taken_from

    def _filled(self, written: list[Write]) -> int:
        """How many of the first writes put one value in every cell, in one call and on one line."""
        record, area = self._record, self._ground.height * self._ground.width

        def doer(write: Write) -> object:
            return record.scopes[max(0, write.step - 1)], record.line_before(write.step), write.new

        count = sum(1 for _ in takewhile(lambda write: doer(write) == doer(written[0]), written))
        return count if count >= area and type(written[0].new) is not bool else 0

    def _sizes(self, box: Box) -> list[int]:
        """Of a list, of its first item, and so on. It is empty for a set or a dict, or a list of them."""
        record, sizes = self._record, list[int]()
        inner = box.at(record.last) if box.kind == "sequence" else None
        while inner and type(inner) in (list, str) and len(sizes) < 4:
            sizes.append(len(inner))
            inner = None if type(inner) is str else inner[0]
            if type(inner) is bytes:
                held = record.boxes[inner]
                if held.kind in ("set", "dict") and len(sizes) == 1:
                    return []
                inner = held.at(record.last) if held.kind == "sequence" else None
        return sizes or [0] * (box.kind == "sequence")


def _volume(sizes: list[int]) -> float:
    volume = 1.0 if sizes else float("inf")
    for size in sizes:
        volume *= size
    return volume


def _boxes(bindings: list[Binding]) -> list[Box]:
    return list(dict.fromkeys(box for _, box in bindings))


def _with_sources(events: Iterable[Event], box: Box) -> Iterator[tuple[Key, Key | None]]:
    """What joins a queue was found from what last left it."""
    source = None
    for event in events:
        if event.value is not GONE:
            yield event.key, source
        elif box.kind == "sequence":
            source = event.key
