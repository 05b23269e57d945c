"""Watch's jobs. The engine keeps the traces of one maze, and the page asks for a frame at a time."""

from collections.abc import Generator
from typing import Any

from solver.strategies import STRATEGIES
from solver.strategies.listing import Listing
from solver.strategies.run import Run
from ui.jobs import maze_of
from ui.jobs.watch_frames import Screening

Fields = dict[str, Any]

STEPS_AT_A_TIME = 2000

_screening: Screening | None = None


def strategies(_: Fields) -> Fields:
    table = []
    for name, strategy in STRATEGIES.items():
        listing = Listing(strategy)
        table.append({"name": name, "lines": listing.lines, "told_of": listing.told_of})
    return {"strategies": table}


def load(request: Fields) -> Fields:
    global _screening
    _screening = None  # Frees the old traces before the new ones are made.
    _screening = Screening(maze_of(request), request["names"], request["by_layers"])
    return {}


def forget(_: Fields) -> Fields:
    global _screening
    _screening = None
    return {}


def record(_: Fields) -> Generator[float, None, Fields]:
    """Run the searches to their ends. Frames of what they have done so far can be had meanwhile."""
    while _screening is not None and not _screening.is_recorded:
        _screening.record(STEPS_AT_A_TIME)
        yield 0  # Nobody knows how long a search will be.
    return {}


def frame(request: Fields) -> Fields:
    assert _screening is not None
    return _screening.frame(request)


def tally(request: Fields) -> Generator[float, None, Fields]:
    strategy = STRATEGIES[request["name"]]
    run = Run(strategy, maze_of(request))
    while run.route is None:
        run.advance(STEPS_AT_A_TIME)
        yield 0
    return {"visited": run.visited, "frontier": run.largest_frontier, "moves": run.route.moves}
