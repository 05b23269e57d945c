"""Long work as a generator, so that the page can show its progress and call it off."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Outcome = TypeVar("Outcome")
# A generator that pauses now and then. It yields how many cells it has dealt with since the last pause,
# and returns its outcome.
Work: TypeAlias = Generator[int, None, Outcome]

# About this many cells are dealt with between two pauses.
CELLS_PER_SLICE = 2000


def finish(work: Generator[object, None, Outcome]) -> Outcome:
    """Run a generator to its end, and return its outcome."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome
