"""Ordinary Python, once the build has ported it, does on MicroPython what it does on CPython."""

import json

import pytest

from tests.interpreters import run_on
from tools.erasure import without_types
from tools.porting import ported, refuse_unstable_sort
from tools.project import ToolError

ORDINARY = """
from bisect import bisect_right
from collections import deque
from dataclasses import dataclass, field, replace
from functools import cached_property
from heapq import heappush, nsmallest
from itertools import compress, islice, pairwise
from math import prod
from random import Random
from typing import NamedTuple

from solver.stand_ins import filled_array, sorted_by, translated, translation_table, write_each

class Race(NamedTuple):
    cell: int
    lead: int

@dataclass(frozen=True)
class Facts:
    walls: list[int] = field(default_factory=list)
    name: str = "none"

class Counted:
    calls = 0

    @cached_property
    def once(self):
        self.calls += 1
        return self.calls

def results(numbers):
    queue, taken, heap = deque(numbers[:2]), [], []
    for number in numbers:
        heappush(heap, number)
        (queue.append if number % 2 else queue.appendleft)(number)
        if number % 3:
            taken.append(queue.popleft())
    cell, lead = race = Race(1, lead=2)._replace(cell=3)
    facts, counted, letters = replace(Facts([1]), name="some"), Counted(), bytearray(10)
    write_each(letters, numbers, range(len(numbers)))
    chances = [Random(seed) for seed in (0, 1, -5, 2**32, 7**9000)]
    return [
        [taken, len(queue), heap[0], cell, lead, race._asdict(), facts.walls, facts.name, Facts().walls],
        [counted.once, counted.once, list(letters), list(filled_array("i", -7, 3)), prod(numbers[:3])],
        [bisect_right(sorted(numbers), number) for number in range(-1, 11)],
        [list(pairwise(numbers)), list(islice(iter(numbers), 4)), list(compress(range(99), numbers))],
        [sorted_by(lambda at: numbers[at], range(len(numbers)), reverse) for reverse in (False, True)],
        nsmallest(9, range(len(numbers)), key=lambda at: numbers[at]),
        translated(b"SOE", translation_table(b"SE", b"ES")).decode(),
        [[int(chance.random() * 2**53) for _ in range(700)] for chance in chances],
        list(zip(numbers, "ab", strict=False)),
    ]
"""


@pytest.mark.not_quick
def test_each_stand_in_gives_what_the_standard_library_gives():
    numbers, here = [(at * at + 3) % 10 for at in range(40)], {"__name__": __name__}
    exec(ORDINARY, here)
    program = ported(without_types(ORDINARY)) + "print(json.dumps(results(data)))"
    assert program.count("\n") == ORDINARY.count("\n")
    assert run_on("micropython", program, numbers) == json.loads(json.dumps(here["results"](numbers)))


def test_a_step_of_a_strategy_gains_its_line_and_any_other_yield_stays():
    source = "def search() -> Search:\n    yield 1 if a else 2, b\ndef cells() -> Cells:\n    yield 1, 2"
    assert ported(source).split("\n")[1::2] == ["    yield 1 if a else 2, b, 2", "    yield 1, 2"]


@pytest.mark.parametrize("sort", ["sorted(cells, key=len)", "cells.sort(key=len)"])
def test_the_build_refuses_a_sort_whose_order_would_differ_on_the_page(sort):
    with pytest.raises(ToolError, match=r"some\.py, line 2"):
        refuse_unstable_sort("some.py", "sorted(cells)\n" + sort)
