"""The cases that a solution is run on, in order. Each obeys its problem's limits and promises."""

from functools import cache, lru_cache
from random import Random

from solver.maze import Maze
from solver.problems import shapes
from solver.problems.problem import Problem


@lru_cache(maxsize=8192)
def answer_of(problem: Problem, maze: Maze) -> int:
    return problem.answer(maze)


def random_case(problem: Problem, chance: Random, height: int, width: int) -> Maze:
    width = height if problem.is_square else width + (height * width < problem.fewest_cells)
    while True:
        maze = problem.furnished(chance, shapes.random_walls(chance, height, width, problem.densities))
        if problem.is_legal(maze) and not (
            problem.redraws and answer_of(problem, maze) < 0 and chance.random() < problem.redraws
        ):
            return maze


def random_cases(problem: Problem, count: int) -> list[Maze]:
    """Mostly small, where mistakes show most often and most clearly. They grow towards the end."""
    chance, least = Random(int(problem.number)), problem.smallest
    mazes = []
    for number in range(count):
        longest = 7 if number < count * 0.4 else 12 if number < count * 0.95 else 20
        height, width = (least + shapes.below(chance, longest - least + 1) for _ in range(2))
        mazes.append(random_case(problem, chance, height, width))
    return mazes


@cache
def groups(problem: Problem, random_count: int | None = None) -> dict[str, list[Maze]]:
    return {
        "examples": list(map(problem.case, problem.examples)),
        # The room comes before the random mazes, on some of which a blow-up would depend on the machine.
        "traps": [*map(problem.case, problem.traps), problem.room()],
        "random": random_cases(problem, random_count or problem.random_count),
        "worst": [maze for maze in problem.worst_cases(Random(100)) if problem.is_legal(maze)],
    }
