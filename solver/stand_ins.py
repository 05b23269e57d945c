"""All that the page needs of Python and MicroPython lacks.

The first part has functions to call in place of a missing or unreliable method. They run on every Python.

The second part stands in for names of the standard library, as far as this project uses them. No module
imports those from here: it says `from collections import deque` as usual, and `tools/porting.py` points the
page's copy at this file.
"""

import sys
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heapify, heappop
from typing import Any, TypeVar

Item = TypeVar("Item")

IS_MICROPYTHON = sys.implementation.name == "micropython"


def translated(letters: bytes | bytearray, table: bytes | bytearray) -> bytes:
    """Return the bytes with each replaced by its entry in a table of 256, as `bytes.translate` does."""
    if IS_MICROPYTHON:
        return bytes([table[letter] for letter in letters])
    return bytes(letters.translate(table))


def translation_table(old: bytes, new: bytes) -> bytes:
    """Return the table for `translated` that replaces each byte of `old` by its match in `new`."""
    table = bytearray(range(256))
    for at, letter in enumerate(old):
        table[letter] = new[at]
    return bytes(table)


def filled_array(kind: str, number: int, count: int) -> "array[int]":
    """Return an array that holds one number so many times."""
    one = array(kind, [number])
    return array(kind, bytes(one) * count) if IS_MICROPYTHON else one * count


def write_each(target: bytearray, places: Iterable[int], values: Iterable[int]) -> None:
    """Put each value in its place in the target, in order."""
    if IS_MICROPYTHON:
        for place, value in zip(places, values, strict=True):
            target[place] = value
    else:
        # The loop runs in C, which is what makes a million of them quick. Each call returns None.
        any(map(target.__setitem__, places, values))


def sorted_by(key: Callable[[Item], Any], items: Iterable[Item], reverse: bool = False) -> list[Item]:
    """Return the items in the order of their keys. Unlike MicroPython's sort, it keeps equals in order."""
    if not IS_MICROPYTHON:
        return sorted(items, key=key, reverse=reverse)
    heap = [(key(item), -at if reverse else at, item) for at, item in enumerate(items)]
    heapify(heap)
    rising = [heappop(heap)[2] for _ in range(len(heap))]
    return rising[::-1] if reverse else rising


def print_exception(error: BaseException) -> None:
    """Print an exception with its traceback."""
    if IS_MICROPYTHON:
        sys.print_exception(error)  # type: ignore[attr-defined]
    else:
        import traceback

        traceback.print_exception(error)


class AllDigits:
    """A context in which a number can be written out in full. CPython otherwise stops at 4,300 digits."""

    def __enter__(self) -> None:
        if not IS_MICROPYTHON:
            self._limit = sys.get_int_max_str_digits()
            sys.set_int_max_str_digits(0)

    def __exit__(self, *_: object) -> None:
        if not IS_MICROPYTHON:
            sys.set_int_max_str_digits(self._limit)


# The stand-ins for the standard library.


def bisect_right(numbers: Sequence[int], number: int) -> int:
    low, high = 0, len(numbers)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if number < numbers[middle] else (middle + 1, high)
    return low


def compress(items: Iterable[Item], flags: Iterable[object]) -> Iterator[Item]:
    return (item for item, flag in zip(items, flags, strict=False) if flag)


def islice(items: Iterable[Item], count: int) -> Iterator[Item]:
    return (item for _, item in zip(range(count), items, strict=False))


def nsmallest(count: int, items: Iterable[Item], key: Callable[[Item], Any]) -> list[Item]:
    return sorted_by(key, items)[:count]


def pairwise(items: Sequence[Item]) -> Iterator[tuple[Item, Item]]:
    return ((items[at - 1], items[at]) for at in range(1, len(items)))


def prod(numbers: Iterable[int]) -> int:
    product = 1
    for number in numbers:
        product *= number
    return product


class cached_property:
    def __init__(self, compute: Callable[[Any], object]) -> None:
        self._compute = compute

    def __get__(self, owner: object, _: type) -> object:
        value = self._compute(owner)
        setattr(owner, self._compute.__name__, value)
        return value


class deque:
    """A queue with two ends, kept as two stacks. MicroPython's own needs its greatest length in advance."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self._front: list[Any] = []
        self._back = list(items)

    def __len__(self) -> int:
        return len(self._front) + len(self._back)

    def append(self, item: object) -> None:
        self._back.append(item)

    def appendleft(self, item: object) -> None:
        self._front.append(item)

    def popleft(self) -> Any:
        if not self._front:
            self._front, self._back = self._back[::-1], []
        return self._front.pop()


class NamedTuple:
    """A record with named fields. The build lists them in `_fields`, and a default is a class's attribute."""

    _fields: tuple[str, ...] = ()

    def __init__(self, *values: object, **named: object) -> None:
        for name, value in list(zip(self._fields, values, strict=False)) + list(named.items()):
            setattr(self, name, value)

    def __iter__(self) -> Iterator[object]:
        return iter([getattr(self, name) for name in self._fields])

    def _asdict(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self._fields}

    def _replace(self, **changes: object) -> "NamedTuple":
        return type(self)(**(self._asdict() | changes))


def dataclass(frozen: bool) -> Callable[[type], type]:
    return lambda fields: type(fields.__name__, (fields, NamedTuple), {})


def field(default_factory: Callable[[], Item]) -> Item:
    return default_factory()  # All instances share it, which suits only a frozen class.


def replace(record: NamedTuple, **changes: object) -> NamedTuple:
    return record._replace(**changes)


class Random:
    """The Mersenne Twister, seeded as CPython seeds it, so that a seed gives the same maze on the page."""

    def __init__(self, seed: int) -> None:
        rest = abs(seed)
        key: list[int] = []
        while rest or not key:
            key.append(rest & 0xFFFFFFFF)
            rest >>= 32
        state = [19650218]
        for at in range(1, 624):
            state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + at) & 0xFFFFFFFF)
        # One round mixes in the seed's words, and a second stirs the result.
        first_round = max(624, len(key))
        for turn in range(first_round + 623):
            at, word = turn % 623 + 1, turn % len(key)
            factor, added = (1664525, key[word] + word) if turn < first_round else (1566083941, -at)
            state[at] = ((state[at] ^ (state[at - 1] ^ state[at - 1] >> 30) * factor) + added) & 0xFFFFFFFF
            state[0] = state[623] if at == 623 else state[0]
        state[0] = 0x80000000
        self._state, self._at = state, 0

    def random(self) -> float:
        return ((self._next_word() >> 5) * 2**26 + (self._next_word() >> 6)) / 2**53

    def _next_word(self) -> int:
        state, at = self._state, self._at
        self._at = (at + 1) % 624
        joined = state[at] & 0x80000000 | state[self._at] & 0x7FFFFFFF
        word = state[at] = state[(at + 397) % 624] ^ joined >> 1 ^ (0x9908B0DF if joined & 1 else 0)
        word ^= word >> 11
        word ^= word << 7 & 0x9D2C5680
        word ^= word << 15 & 0xEFC60000
        return word ^ word >> 18
