"""What a job is: a function in a `jobs.py`, from plain values to a plain value.

A long one is a generator that yields its progress, from 0 to 1; other jobs run between its slices.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypedDict, TypeVar

from solver.errors import MazeError

Work = TypeVar("Work", bound=Callable[..., Any])

# The most cells that the page works on without the engine.
MOST_ON_PAGE = 128 * 128
# The jobs that the page can do too: how to count a call's cells, and whether the engine is the first choice.
ON_PAGE: dict[object, tuple[Callable[..., int], bool]] = {}


class Refusal(TypedDict):
    """Why something was not done: a message's key, and the values that fill it."""

    error: str
    values: dict[str, Any]


Refuse: TypeAlias = Callable[[Refusal], object]


class Request(TypedDict):
    job: str  # "module:function"
    number: int
    args: Sequence[Any]  # Empty in a request that resumes the job.
    kwargs: dict[str, Any]
    live: list[int]  # The other jobs that will be resumed.


class Response(TypedDict, total=False):
    """It has one of these."""

    reply: Any
    refusal: Refusal
    progress: float


Send: TypeAlias = Callable[[Request, Callable[[Response], None]], None]


def also_on_page(cells: Callable[..., int], prefer_engine: bool = False) -> Callable[[Work], Work]:
    """Marks a job that runs on MicroPython too. `cells` takes the job's arguments."""

    def mark(work: Work) -> Work:
        ON_PAGE[work] = cells, prefer_engine
        return work

    return mark


def refusal_of(error: Exception) -> Refusal:
    if isinstance(error, MazeError):
        return {"error": "error." + error.wording, "values": error.values}
    return {"error": "error.internal", "values": {"detail": repr(error)}}
