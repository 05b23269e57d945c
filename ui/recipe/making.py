"""Making the maze of a recipe. Only jobs import this.

What only a problem or a picture needs is imported inside the functions, so that the page does not load it.
"""

from collections.abc import Generator

from solver.generators import generate_in_steps
from solver.generators.silhouette import Silhouette
from solver.maze import Maze
from ui.recipe.recipe import Recipe


def maze_from(recipe: Recipe, seed: int) -> Generator[float, None, Maze]:
    """Make the maze of a recipe and a seed, and yield the progress on the way."""
    kind, height, width = recipe["kind"], recipe["height"], recipe["width"]
    density, rules, lever = recipe["density"], recipe["rules"], recipe["lever"]
    difficulty = recipe["difficulty"] or None
    if recipe["problem"]:
        from solver.generators.problem_inputs import generate_input
        from solver.problems import problem_named

        problem = problem_named(recipe["problem"])
        return generate_input(problem, kind, height, width, seed, density, rules, difficulty, lever)
    return generate_in_steps(
        kind, height, width, seed, density, rules, difficulty, shape_of(recipe), lever, recipe["ends"]
    )


def shape_of(recipe: Recipe) -> str | Silhouette | None:
    """Return a recipe's shape, as `generate` takes it."""
    is_word = recipe["shape"] == "word"
    if pixels := recipe["pixels"]:
        from solver.generators.silhouette import PHRASE_ROOMINESS, WORD_STRETCH
        from solver.generators.tracing import traced

        silhouette = traced(pixels["width"], pixels["height"], pixels["rgba"])
        roominess = PHRASE_ROOMINESS if " " in recipe["word"] else 1
        return silhouette._replace(stretch=WORD_STRETCH, roominess=roominess) if is_word else silhouette
    return recipe["word"].upper() if is_word else recipe["shape"] or None
