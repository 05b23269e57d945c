"""Long work as a generator, so that the page can show its progress and call it off."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Outcome = TypeVar("Outcome")
# Yields the number of cells it has dealt with since it last did, and returns its outcome.
Work: TypeAlias = Generator[int, None, Outcome]

CELLS_PER_PIECE = 10_000


def finish(work: Work[Outcome]) -> Outcome:
    try:
        while True:
            next(work)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
