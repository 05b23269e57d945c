"""The shortest way from a maze's start to its lever and on to its exit.

>>> solution(["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"])
16
"""

from solver.errors import MazeError
from solver.maze import Maze
from solver.route import Route
from solver.search import solution, solve

__all__ = ["Maze", "MazeError", "Route", "solution", "solve"]
