"""What a job is: a function in a `jobs.py`, from plain values to a plain value.

A long one is a generator that yields its progress, from 0 to 1; other jobs run between its slices.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypedDict, TypeVar

from solver.errors import MazeError

Work = TypeVar("Work", bound=Callable[..., Any])

# The most cells that the page works on without the engine.
MOST_CELLS_ON_PAGE = 128 * 128
# For each job that the page can do at once, a function that counts the cells in a call's arguments.
CELL_COUNTERS: dict[object, Callable[..., int]] = {}
# Those of them that go to the engine all the same, once it is ready.
BETTER_IN_ENGINE: set[object] = set()
# For each job that the page's own runner can take, a function that tells whether a call is small enough.
SIZE_TESTS: dict[object, Callable[..., bool]] = {}


class Refusal(TypedDict):
    """Why something was not done: a message's key, and the values that fill it."""

    error: str
    values: dict[str, Any]


RefusalHandler: TypeAlias = Callable[[Refusal], object]


class Request(TypedDict):
    """The page's message to a runner: start this job, or resume it."""

    job: str  # "module:function"
    number: int  # Tells a long job that is resumed from the others.
    args: Sequence[Any]  # Empty in a request that resumes the job.
    kwargs: dict[str, Any]
    live: list[int]  # The numbers of the other long jobs that will be resumed.


class Response(TypedDict, total=False):
    """A runner's message to the page: exactly one of a job's reply, its refusal or its progress."""

    reply: Any
    refusal: Refusal
    progress: float


Send: TypeAlias = Callable[[Request, Callable[[Response], None]], None]


def also_on_page(count_cells: Callable[..., int], prefer_engine: bool = False) -> Callable[[Work], Work]:
    """Mark a job as one that the page's MicroPython can run at once, if the maze is small.

    `count_cells` takes the job's arguments, and returns the number to compare with `MOST_CELLS_ON_PAGE`.
    """

    def mark(work: Work) -> Work:
        CELL_COUNTERS[work] = count_cells
        if prefer_engine:
            BETTER_IN_ENGINE.add(work)
        return work

    return mark


def on_page_until_engine(is_small: Callable[..., bool]) -> Callable[[Work], Work]:
    """Mark a job as one that the page's own runner takes while there is no engine, if the call is small.

    `is_small` takes the job's arguments. The job may be a long one, and is never done before `then` returns.
    """

    def mark(work: Work) -> Work:
        SIZE_TESTS[work] = is_small
        return work

    return mark


def refusal_of(error: Exception) -> Refusal:
    """Return the message that tells the person of an exception."""
    if isinstance(error, MazeError):
        return {"error": "error." + error.wording, "values": error.values}
    return {"error": "error.internal", "values": {"detail": repr(error)}}
