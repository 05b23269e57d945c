"""The job behind Next maze. It lies apart from Play's other job, which the page has to load."""

from collections.abc import Generator
from math import isqrt, sqrt

from solver.errors import MazeError
from solver.generators.variants import DIFFICULTIES
from solver.problems import chosen_problem
from solver.search import find_route
from ui.editing.maze_data import MazeData, maze_of
from ui.parts.create.jobs import generate
from ui.recipe.recipe import Recipe

LEVELS = list(DIFFICULTIES)
SMALLEST, LARGEST_FIRST, LARGEST = 5, 31, 201
# After `CHOOSY_TRIES`, any longer route will do. After `MOST_TRIES`, it gives up.
CHOOSY_TRIES, MOST_TRIES = 12, 40
# One short route may be chance, so the area grows by no more than this at a time.
MOST_GROWTH = 1.5


def harder_maze(maze: MazeData, seed: int) -> Generator[float, None, MazeData]:
    """Make a maze with the same rules and problem, whose best route has about a sixth more moves.

    It tries the same size first, since a phone has little room, and then steers by what each try gives.
    """
    moves, problem = find_route(maze_of(maze)).moves, chosen_problem(maze["problem"])
    fewest, aim, most = moves + 1 + moves // 20, moves + 3 + moves // 6, moves + 6 + moves // 4
    largest = min(LARGEST, problem.limits.largest if problem else LARGEST)
    side, level = min(isqrt(len(maze["cells"])), LARGEST_FIRST), 1
    longer: list[tuple[int, MazeData]] = []
    tried: set[tuple[int, int]] = set()
    for number in range(MOST_TRIES):
        # A lattice of rooms fills an odd size.
        side = min(max(SMALLEST, side) | 1, largest - 1 | 1)
        recipe = _recipe(maze, side, LEVELS[level])
        try:
            found = yield from generate(recipe, str(seed + number))
        except MazeError as error:
            if error.key == "too_many_states":
                largest = side - 2
            side += 2
            continue
        length = find_route(maze_of(found)).moves
        if length >= fewest:
            longer.append((length, found))
        is_easiest = (side, level) == (SMALLEST, 0)
        if fewest <= length <= most or (longer and (is_easiest or number >= CHOOSY_TRIES)):
            break
        tried.add((side, level))
        side, level = _steered(side, level, aim / max(1, length), tried)
    if not longer:
        raise MazeError("no_harder_maze")
    return min(longer, key=lambda each: each[0])[1]


def _steered(side: int, level: int, factor: float, tried: set[tuple[int, int]]) -> tuple[int, int]:
    """Return the size and the level to try next, for a route `factor` times as long."""
    step = 1 if factor > 1 else -1
    # The length may lie between two levels of one size. Then another size has it.
    if 0 <= level + step < len(LEVELS) and ((side, level + step) not in tried or side + step < SMALLEST):
        return side, level + step
    return side + step * max(2, round(side * abs(sqrt(min(factor, MOST_GROWTH)) - 1))), level


def _recipe(maze: MazeData, side: int, difficulty: str) -> Recipe:
    book = maze_of(maze).rulebook
    return {
        # In corridors a slide has few places to go.
        "kind": "random" if book.slides else "backtracker",
        "height": side,
        "width": side,
        "difficulty": difficulty,
        "shape": "",
        "word": "",
        "pixels": None,
        "lever": b"L" in maze["cells"] or "levers" in book.numbers,
        "ends": None,
        "density": None,
        "rules": maze["rules"],
        "problem": maze["problem"],
    }
