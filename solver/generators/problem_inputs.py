"""Generating a maze that a contest problem's input can express, and that keeps the problem's promises."""

from collections.abc import Generator
from random import Random

from solver.explain.walls import fewest_walls
from solver.generators import generate_in_steps
from solver.generators.errors import GeneratorError
from solver.maze import Maze
from solver.problems import Problem, boards

# Inside a border, a maze keeps at least so many cells a side, even if it then comes out larger than asked.
SMALLEST_INSIDE = 3
# So many mazes are tried for one that keeps the promises. Their seeds are this far apart.
MOST_TRIES, SEED_STEP = 6, 1_000_003
_WITHOUT_MARKS = bytes.maketrans(b"SLE", b"OOO")


def generate_input(
    problem: Problem,
    kind: str,
    height: int,
    width: int,
    seed: int,
    density: float | None = None,
    rules: str = "",
    difficulty: str | None = None,
    lever: bool = True,
) -> Generator[float, None, Maze]:
    """Make an input of a problem, and yield the progress. Of the `rules`, only the number k counts."""
    _check_size(problem, height, width)
    notation = problem.notation
    rules = notation.rules_with(notation.number_in(rules))
    for each_seed in range(seed, seed + MOST_TRIES * SEED_STEP, SEED_STEP):
        if notation.wall == notation.floor:
            maze = problem.cases.random_maze(Random(each_seed), boards.empty(height, width))
        elif notation.fixed_marks:
            walls = yield from _walls_for(problem, kind, height, width, each_seed, density, difficulty, lever)
            maze = problem.cases.corner_to_corner(tuple(walls.rows())).with_rules(rules)
        else:
            # A fire is timed for the whole route, so it must not wait for a lever that is then taken away.
            lever = lever and ("L" in notation.marks or "F" not in notation.letters)
            made = yield from generate_in_steps(
                kind, height, width, each_seed, density, rules, difficulty, lever=lever
            )
            maze = notation.fitted(made)
            if _broken_promise(problem, maze):
                # The walls stay, and the problem's own maker puts the pieces on them.
                bare = Maze(height, width, made.cells.translate(_WITHOUT_MARKS), made.rules)
                maze = problem.cases.random_maze(Random(each_seed), tuple(bare.rows()))
        broken = _broken_promise(problem, maze)
        if not broken and not _is_answered_by_nothing(problem, maze):
            return maze
    if broken:
        raise GeneratorError("promise_not_kept", promise=broken)
    return maze


def _check_size(problem: Problem, height: int, width: int) -> None:
    """Refuse an oblong where boards are square, and a size past the limits where there are promises."""
    limits = problem.limits
    rows, columns = (max(limits.smallest, min(side, limits.largest)) for side in (height, width))
    if limits.is_square and height != width:
        raise GeneratorError("problem_needs_square", rows=rows, columns=rows)
    if limits.promises and (rows, columns) != (height, width):
        raise GeneratorError(
            "problem_needs_size", smallest=limits.smallest, largest=limits.largest, rows=rows, columns=columns
        )


def _broken_promise(problem: Problem, maze: Maze) -> str:
    """Return the name of a promise that a maze breaks, or ""."""
    return next((name for name, is_kept_by in problem.limits.promises if not is_kept_by(maze)), "")


def _is_answered_by_nothing(problem: Problem, maze: Maze) -> bool:
    """Tell whether a maze asks for no move, or for no wall to be crossed, which makes it no exercise."""
    return maze.rulebook.goal == "way_out" and problem.answer(maze) == 0


def _walls_for(
    problem: Problem,
    kind: str,
    height: int,
    width: int,
    seed: int,
    density: float | None,
    difficulty: str | None,
    lever: bool,
) -> Generator[float, None, Maze]:
    """Make the walls for a problem that decides where its marks are. A way joins two opposite corners.

    Where walls only have a price, a free way would answer the problem. There they part the floor instead.
    """
    borders = 2 * problem.cases.border
    height, width = (max(side - borders, min(side, SMALLEST_INSIDE)) for side in (height, width))
    if problem.notation.wall != "X":
        return (yield from generate_in_steps(kind, height, width, seed, density, "regions", difficulty))
    maze = yield from generate_in_steps(kind, height, width, seed, density, "", difficulty, lever=lever)
    cells = bytearray(b"S" + maze.cells[1:-1].translate(_WITHOUT_MARKS) + b"E")
    for row, column in (yield from fewest_walls(Maze(height, width, cells))).walls:
        cells[row * width + column] = ord("O")
    return Maze(height, width, cells)
