"""The Create tab's job."""

from collections.abc import Generator

from solver.generators import generate_in_steps
from ui.editing.maze_data import MazeData, data_of


def generate(
    kind: str, height: int, width: int, seed: str, density: float | None, rules: str
) -> Generator[float, None, MazeData]:
    """The seed is a text, since it may have more digits than JSON is sure to keep."""
    return data_of((yield from generate_in_steps(kind, height, width, int(seed), density, rules)))
