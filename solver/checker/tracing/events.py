"""What happened in a container, told in two ways: as entries that came and went, and as writes at keys."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from solver.checker.tracing.record import GONE, Box, Record, apply

# An entry, or the indices of a write, as one flat tuple. Two of its fields may be a row and a column.
Key: TypeAlias = tuple[Any, ...]

DEEPEST = 4
_NUMBERS_IN_TEXT = re.compile(r"\(?(\d{1,9})[ ,_:-]+(\d{1,9})\)?")


class Event(NamedTuple):
    """A key gets a value, or with GONE loses it. An entry's value is True."""

    step: int
    key: Key
    value: Any


class Write(NamedTuple):
    step: int
    key: Key
    old: Any
    new: Any


def flattened(record: Record, value: Any, step: int, depth: int = 0, opens_objects: bool = True) -> Key:
    """An object's fields are spelled out, but not those of an object in it, such as its parent."""
    kind = type(value)
    if kind is bytes:
        box = record.boxes[value]
        if box.kind == "sequence":
            value, kind = box.at(step), list
        elif box.kind in ("object", "dict") and opens_objects:
            value, kind, opens_objects = list(box.at(step).values()), list, False
        else:
            return (None,)
    if kind is tuple or kind is list:
        if {int}.issuperset(map(type, value)):
            return tuple(value)
        if depth == DEEPEST:
            return (None,)
        parts = [flattened(record, item, step, depth + 1, opens_objects) for item in list(value)]
        return tuple([field for part in parts for field in part])
    if kind is complex and abs(value) < 1e9:
        return round(value.real), round(value.imag)
    if kind is str and (numbers := _NUMBERS_IN_TEXT.fullmatch(value)):
        return int(numbers[1]), int(numbers[2])
    return (value,)


def entries(record: Record, box: Box) -> Iterator[Event]:
    """Of a sequence or a set. An entry that only moves, as in a heap, does neither come nor go."""
    contents, keys = box.first.copy(), dict[Any, Key]()

    def events(step: int, gone: list[Any], come: list[Any]) -> Iterator[Event]:
        gone, come = ([value for value in values if type(value) is not list] for values in (gone, come))
        if gone and come:
            before, after = Counter(gone), Counter(come)
            gone, come = list((before - after).elements()), list((after - before).elements())
        for value in gone:
            if value in keys:
                yield Event(step, keys[value], GONE)
        for value in come:
            keys[value] = flattened(record, value, step)
            yield Event(step, keys[value], True)

    yield from events(box.born, [], list(contents))
    for step, changes in groupby(box.changes, itemgetter(0)):
        gone, come = [], []
        for change in changes:
            old = apply(contents, change)
            if len(change) == 4:
                gone += old
                come += change[3]
            elif box.kind == "sequence":
                gone.append(old)
                come.append(change[2])
            elif len(change) == 2:
                gone.append(change[1])
            elif old is GONE:
                come.append(change[1])
        yield from events(step, gone, come)


def writes(record: Record, box: Box) -> list[Write]:
    """To it and to all that it holds, in order. A row that stands in several places is written in each."""
    found: list[Write] = []
    _gather(record, box, (), (box,), found)
    return sorted(found, key=itemgetter(0))


def _gather(record: Record, box: Box, path: Key, within: tuple[Box, ...], found: list[Write]) -> None:
    is_sequence = box.kind == "sequence"
    contents, replaced = box.first.copy() if box.changes else box.first, []

    def key_of(key: Any, step: int) -> Key:
        return (*path, key) if type(key) is int else path + flattened(record, key, step)

    if box.kind in ("set", "dict"):
        found += [Write(box.born, key_of(key, box.born), GONE, new) for key, new in contents.items()]
    for change in box.changes:
        old = apply(contents, change)
        if len(change) < 4:
            step, key = change[0], key_of(change[1], change[0])
            found += _differences(record, Write(step, key, old, change[2] if len(change) == 3 else GONE))
            if type(old) is bytes and (len(change) == 2 or old != change[2]):
                replaced.append((change[1], old))
    # An object's fields count, but what they lead to does not: it would be its neighbours, or its parent.
    if len(within) == DEEPEST or box.kind == "object":
        return
    if replaced or bytes in set(map(type, contents if is_sequence else contents.values())):
        for key, value in [*replaced, *(enumerate(contents) if is_sequence else contents.items())]:
            if type(value) is bytes and (inner := record.boxes[value]) not in within:
                _gather(record, inner, key_of(key, inner.born), (*within, inner), found)


def _differences(record: Record, write: Write) -> list[Write]:
    """A row that takes the place of another is as many writes as it has other values."""
    old, new = (_row(record, value, write.step) for value in (write.old, write.new))
    if old is None or new is None or len(old) != len(new) or len(write.key) >= DEEPEST:
        return [write]
    pairs = enumerate(zip(list(old), list(new), strict=True))
    inner = [Write(write.step, (*write.key, at), *pair) for at, pair in pairs if pair[0] != pair[1]]
    return [each for part in inner for each in _differences(record, part)]


def _row(record: Record, value: Any, step: int) -> Any:
    if type(value) is bytes and record.boxes[value].kind == "sequence":
        return record.boxes[value].at(step)
    return value if type(value) is list or (type(value) is str and len(value) > 1) else None
