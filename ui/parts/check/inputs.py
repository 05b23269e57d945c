"""The board's maze as an input for the person's code."""

from solver.errors import MazeError
from solver.maze import Maze
from solver.problems import Problem
from ui.editing.maze_data import MazeData, maze_of


def input_maze(problem: Problem, data: MazeData) -> Maze:
    """One with rules of its own, or that lacks a mark, is refused before the code is run on it."""
    if data["rules"] and not data["problem"]:
        raise MazeError("check_has_rules", rules=data["rules"])
    maze = maze_of(data)
    problem.answer(maze)
    return maze
