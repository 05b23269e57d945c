"""Solves a maze for a picture, under whichever goal it has."""

from solver.drawing.flood_values import FloodValues, fire_values, regions_values, spreading_values
from solver.goals.regions import Regions
from solver.goals.spreading import Spreading
from solver.maze import Maze
from solver.route import Route
from solver.search import explore


def answer_to_show(maze: Maze) -> tuple[Route | None, FloodValues | None]:
    """Return the route to draw and the flood to draw under it. Either is None if the maze has none."""
    book = maze.rulebook
    if book.goal == "regions":
        return None, regions_values(maze, Regions(maze))
    if book.goal == "spread":
        return None, spreading_values(maze, Spreading(maze))
    if not maze.has_needed_marks():
        return None, fire_values(maze) if book.has_fire else None
    course = maze.course()
    found = explore(course)
    route = found.route()
    if route.failed_leg:
        return None, fire_values(maze, course, found.reached()) if book.has_fire else None
    return route, fire_values(maze, course) if book.has_fire else None
