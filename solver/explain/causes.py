"""Why a maze with rules has no way out."""

from solver.explain.work import Work
from solver.maze import Maze
from solver.messages import load_messages
from solver.rules.classic import EXIT, LEVER
from solver.search import solve
from solver.search.states import Exploration

load_messages(__file__)

# A message's key, and its values.
Cause = tuple[str, dict[str, object]]


def causes_of(maze: Maze, failed: Exploration) -> Work[list[Cause]]:
    """What cannot be reached, and then the doors that are to blame, if any are."""
    course, reached = failed.course, failed.reached()
    yield len(reached)

    def is_reached(place: tuple[int, int]) -> bool:
        return reached[place[0] * maze.width + place[1]] == ord("*")

    how = "slide" if course.rules.slides else "break" if course.rules.breaks else "walk"
    breaks = course.rules.breaks
    causes: list[Cause] = [
        ("why.lever_" + how, {"row": row, "column": column, "breaks": breaks})
        for row, column in maze.places(LEVER)
        if not is_reached((row, column))
    ]
    if not any(map(is_reached, maze.places(EXIT))):
        causes.append(("why.exit_" + how, {"breaks": breaks}))
    elif not causes:
        is_open = any(course.is_open(taken) for taken in failed.takings)
        causes.append(("why.exit_after_levers" if is_open else "why.levers_apart", {}))

    for door in _doors_in_the_way(maze):
        keys = [piece for piece in course.pieces if piece.gives & course.rules.pieces[door].needs]
        if not keys:
            causes.append(("why.key_missing", {"piece": chr(door)}))
        elif not any(taken & keys[0].gives for taken in failed.takings):
            causes.append(("why.key_" + ("slide" if how == "slide" else "walk"), {"piece": chr(door)}))
    return causes


def _doors_in_the_way(maze: Maze) -> list[int]:
    """The letters of those that a route would pass if no door were locked."""
    doors = bytes(piece.letter for piece in maze.course().pieces if piece.needs)
    if not doors:
        return []
    unlocked = maze.cells.translate(bytes.maketrans(doors, b"O" * len(doors)))
    route = solve(Maze(maze.height, maze.width, unlocked, maze.rules))
    passed = [maze.cells[row * maze.width + column] for row, column in route.cells]
    return [letter for letter in dict.fromkeys(passed) if letter in doors]
