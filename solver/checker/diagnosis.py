"""Works out a hint, by running faulty code on more mazes.

A wrong hint is worse than none. So a symptom counts only with its control: the same problem with
the suspected cause taken away, or many mazes without it, all answered rightly.
"""

from collections.abc import Callable, Sequence
from random import Random

from solver.checker.mistakes import Survey, matching_hints
from solver.checker.trials import NeedsRuns, Trial, attempt_all
from solver.maze import Maze
from solver.problems import programmers_159993 as problem
from solver.problems import shapes
from solver.problems.programmers_159993 import LARGEST, SMALLEST
from solver.problems.shapes import Rows
from solver.search import solve

STAGE = "diagnosing"
# With fewer than these, a match could be chance.
ENOUGH_TRIALS, ENOUGH_FAULTS = 60, 5

# Each lies in the last rows and columns of whatever board it is padded to.
_CORNERS = (
    ("XXXXX", "XXXXX", "XXSOO", "XXOXO", "XXEOL"),
    ("OOOOE", "OXXXO", "OOLXO", "OXXXO", "OOOOS"),
)
# Two cells wide: it has few shortest paths, and a trillion others.
_LADDER = ("S" + "O" * 39, "O" * 39 + "E", "X" * 40, "X" * 40, "X" * 39 + "L")


def diagnose(fault: Trial) -> NeedsRuns[tuple[tuple[str, ...], list[Trial]]]:
    """The hints for code that failed like this, and every trial made to find them."""
    if fault.outcome.kind in ("recursion", "stack"):
        return ("recursion",), []
    if fault.outcome.was_stopped:
        return (yield from _blow_up(fault)), []
    trials = [fault] + (yield from attempt_all(_small_mazes(), STAGE))
    finished = [trial for trial in trials if not trial.outcome.was_stopped]
    if len(finished) < ENOUGH_TRIALS:
        return (), trials
    if len(_faults(finished)) >= ENOUGH_FAULTS:
        hints = matching_hints(finished) or _symptom(finished) or (yield from _edge(finished))
        if hints:
            return hints, trials
    if len(finished) < len(trials):
        return (), trials
    large = yield from attempt_all(_large_mazes(), STAGE)
    return _limit(trials, large), trials + large


def _small_mazes() -> list[Rows]:
    """Squares first, and the smallest first, so that slow code gets through many before it is stopped."""
    chance = Random(5)
    sizes = [(5, 5)] * 120 + [(side, side) for side in (6, 7, 8) for _ in range(30)]
    sizes += [size for size in ((5, 6), (6, 5), (5, 8), (8, 5), (6, 7), (7, 6)) for _ in range(20)]
    mazes = [shapes.random_maze(chance, *size) for size in sizes]
    return sorted(problem.EXAMPLES + problem.TRAPS + mazes, key=lambda rows: len(rows) != len(rows[0]))


def _in_corner(side: int) -> list[Rows]:
    return [shapes.padded(rows, side - SMALLEST, side - SMALLEST) for rows in _CORNERS]


def _large_mazes() -> list[Rows]:
    """Large boards with short routes, then long routes, so that size and distance can be told apart."""
    mazes = [rows for side in (12, 24, 40, 64, 97, 99, 100) for rows in _in_corner(side)]
    mazes += [shapes.there_and_back(shapes.snake(side, side)) for side in (9, 13, 17, 25, 35, 49, 71)]
    mazes += [shapes.there_and_back(shapes.snake(LARGEST, LARGEST), share) for share in (0.01, 0.1)]
    return mazes + problem.worst_cases()


def _faults(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.failed]


def _blow_up(fault: Trial) -> NeedsRuns[tuple[str, ...]]:
    """Code that got as far as the open room and no further: is it the number of paths that stops it?"""
    if fault.rows != problem.ROOM or fault.outcome.kind == "ended":
        return ()
    route = set(solve(Maze.from_rows(fault.rows)).cells)
    corridor = shapes.drawn(*fault.size, lambda row, column: (row, column) not in route)
    corridor = shapes.put(corridor, "SLE", *(shapes.find(fault.rows, mark) for mark in "SLE"))
    trials = yield from attempt_all([corridor, _LADDER], STAGE)
    if trials[0].failed:
        return ()
    if trials[1].outcome.was_stopped:
        return ("every_path",)
    return () if trials[1].failed else ("late_visited",)


def _symptom(trials: Sequence[Trial]) -> tuple[str, ...]:
    faults = _faults(trials)
    sizes = {fault.size for fault in faults}
    if len(sizes) >= 3 and len(faults) >= 2 * ENOUGH_FAULTS and all(high != wide for high, wide in sizes):
        return ("swapped",)
    blocked = [trial for trial in trials if trial.expected < 0]
    if all(fault.expected < 0 for fault in faults) and 5 * len(faults) >= len(blocked):
        return ("no_route",)
    if len(faults) >= 2 * ENOUGH_FAULTS and all(map(_is_a_detour, faults)):
        return ("depth_first",)
    return ()


def _is_a_detour(fault: Trial) -> bool:
    """Whether the answer could be the length of a real route, but a longer one."""
    extra = (fault.outcome.number or 0) - fault.expected
    if fault.expected < 0 or extra <= 0 or extra % 2:
        return False
    cells = shapes.distances(fault.rows, shapes.find(fault.rows, "S"))
    links = sum(((row + 1, column) in cells) + ((row, column + 1) in cells) for row, column in cells)
    has_a_loop = links >= len(cells)
    return has_a_loop and fault.expected + extra < 2 * len(cells)


def _edge(trials: Sequence[Trial]) -> NeedsRuns[tuple[str, ...]]:
    """Do the faults go away inside a ring of walls?"""
    faults = [fault for fault in _faults(trials) if fault.size[0] == fault.size[1] < LARGEST - 1]
    # The ring also makes a 5 into a 7, and raises any "infinity" worked out from the size.
    short = {fault.size[0] for fault in faults if fault.expected < 10}
    if len(faults) < ENOUGH_FAULTS or not {5, 7} <= short:
        return ()
    fenced = yield from attempt_all([shapes.padded(fault.rows, 1, 1, 1, 1) for fault in faults], STAGE)
    return () if _faults(fenced) else ("edge",)


def _limit(small: Sequence[Trial], large: Sequence[Trial]) -> tuple[str, ...]:
    """Is it wrong only past some distance, or only past some size?"""
    trials = [*small, *large]
    faults = _faults(trials)

    def fails_in_corner(side: int) -> bool:
        return any(fault.rows in _in_corner(side) for fault in faults if fault.size == (side, side))

    if any(fault.outcome.kind in ("recursion", "stack") for fault in faults):
        return ()
    if not large[-1].outcome.was_stopped and not fails_in_corner(LARGEST) and _fails_past_a_distance(trials):
        return ("infinity",)
    least = min(max(fault.size) for fault in faults)
    at_every_size = fails_in_corner(LARGEST) and all(
        fails_in_corner(side) for side in (97, 99) if side >= least
    )
    largest = [trial for trial in large if trial.rows in problem.worst_cases() and trial.expected >= 0]
    on_most_large = not _faults(small[1:]) and 2 * len(_faults(largest)) > len(largest)
    return ("fixed_size",) if least > SMALLEST and (at_every_size or on_most_large) else ()


# An "infinity" may be a constant, or come from the size of the board.
_SCALES: list[Callable[[int, int], int]] = [
    lambda height, width: 1,
    lambda height, width: height * width,
    lambda height, width: height + width,
]


def _fails_past_a_distance(trials: Sequence[Trial]) -> bool:
    """Whether some length, of a leg or of the route, parts all the faults from all the right answers."""
    routes = [trial for trial in trials if trial.expected >= 0]
    if len({fault.rows for fault in _faults(routes)}) < 2:
        return False
    if any(fault.expected < 0 and max(fault.size) < 10 for fault in _faults(trials)):
        return False
    longer_legs = [max(maze.first, maze.second) for maze in (Survey(trial.rows) for trial in routes)]
    for lengths in (longer_legs, [trial.expected for trial in routes]):
        for scale in _SCALES:
            right: list[float] = []
            wrong: list[float] = []
            for trial, length in zip(routes, lengths, strict=True):
                (wrong if trial.failed else right).append(length / scale(*trial.size))
            if len(right) >= ENOUGH_TRIALS and max(right) < min(wrong):
                return True
    return False
