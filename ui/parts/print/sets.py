"""Making the mazes of a set, and putting someone's own mazes into groups. Only jobs import this."""

from collections.abc import Generator

from solver.errors import MazeError
from solver.generators.difficulty import measure
from solver.generators.errors import GeneratorError
from solver.generators.variants import DIFFICULTIES, as_share
from solver.maze import Maze
from solver.rules.book import FIRE
from solver.rules.classic import EXIT, LEVER
from solver.search import solve
from solver.sheets import MOST_CELLS_A_SIDE, RISING
from solver.sheets.picture import can_be_thin
from ui.recipe.making import maze_from
from ui.recipe.recipe import Recipe

# How many mazes may repeat an earlier one before a set is given up.
MOST_REPEATS = 40
# A rising set begins at half its size, but at no less than this, which every kind of maze can have.
SMALLEST_RISING_SIDE = 11


def new_mazes(recipe: Recipe, count: int, seed: int) -> Generator[float, None, list[Maze]]:
    """Make `count` mazes of a recipe, no two alike, and yield the progress."""
    if max(recipe["height"], recipe["width"]) > MOST_CELLS_A_SIDE:
        raise MazeError("set_too_big", limit=MOST_CELLS_A_SIDE)
    mazes: list[Maze] = []
    for each in range(seed, seed + count + MOST_REPEATS):
        yield len(mazes) / count
        making = _next_maze(recipe, len(mazes) / (count - 1) if count > 1 else 1, each)
        maze = yield from as_share(making, len(mazes) / count, (len(mazes) + 1) / count)
        if maze not in mazes:
            mazes.append(maze)
        if len(mazes) == count:
            return sorted(mazes, key=_difficulty_of) if recipe["difficulty"] == RISING else mazes
    raise MazeError("set_too_alike", count=len(mazes))


def _next_maze(recipe: Recipe, rise: float, seed: int) -> Generator[float, None, Maze]:
    """Make one maze of a set. `rise` is its place, from 0 for the first to 1 for the last."""
    try:
        if recipe["difficulty"] == RISING:
            return (yield from _rising_maze(recipe, rise, seed))
        return (yield from maze_from(recipe, seed))
    except GeneratorError as error:
        needed = [error.details.get(side) for side in ("rows", "columns")]
        if any(isinstance(side, int) and side > MOST_CELLS_A_SIDE for side in needed):
            raise MazeError("set_shape_too_fine", limit=MOST_CELLS_A_SIDE) from None
        raise


def _rising_maze(recipe: Recipe, rise: float, seed: int) -> Generator[float, None, Maze]:
    """Make a maze whose level and size both go by its place in the set. A shape needs its whole size."""
    levels, full = list(DIFFICULTIES), recipe.copy()
    full["difficulty"] = levels[min(len(levels) - 1, int(rise * len(levels)))]
    if not recipe["shape"]:
        smaller = full.copy()
        smaller["height"], smaller["width"] = _side_at(rise, full["height"]), _side_at(rise, full["width"])
        try:
            return (yield from maze_from(smaller, seed))
        except GeneratorError:
            pass  # The rules need more room.
    return (yield from maze_from(full, seed))


def _side_at(rise: float, last_side: int) -> int:
    """Return a side of a rising set's maze. It differs from the last by whole corridors."""
    most_left_out = max(0, last_side - max(SMALLEST_RISING_SIDE, last_side // 2)) // 2
    return last_side - 2 * round((1 - rise) * most_left_out)


def _difficulty_of(maze: Maze) -> int:
    """Return a maze's measured difficulty or, for spreading and regions, its answer."""
    measured = measure(maze) if maze.rulebook.goal == "way_out" else None
    return measured.score if measured else solve(maze).cost


def page_traits(maze: Maze) -> object:
    """Return all that the words above a maze depend on. Mazes with the same traits can share a page."""
    counts = [min(2, maze.cells.count(letter)) for letter in (LEVER, EXIT)]
    return maze.rules, *counts, maze.has_needed_marks(), FIRE in maze.cells, can_be_thin(maze)
