"""The fewest walls whose removal gives a blocked maze a way out, under any rules.

`three_arms` is a tuned search for where it is enough to join the marks. Every other maze goes to `cuts`,
which asks `Course.move`. That problem is hard in general, so its work is limited.
"""

from typing import NamedTuple

from solver.explain.remarks import Remark
from solver.explain.walls.cuts import CutSearch
from solver.explain.walls.three_arms import is_enough_to_join_marks, walls_that_join_marks
from solver.explain.work import Work
from solver.maze import Maze, Position


class Removal(NamedTuple):
    """The walls to remove, in reading order, or none if no such walls were found.

    If it `is_certain`, no fewer would do, and no walls means that no removal helps.
    """

    walls: list[Position]
    is_certain: bool

    def caveat(self) -> Remark | None:
        """Return the sentence that says why these are not the fewest walls, or None if they are."""
        if not self.walls:
            return "why.walls_no_help" if self.is_certain else "why.walls_unknown", {}
        return None if self.is_certain else ("why.walls_enough", {"count": len(self.walls)})


def fewest_walls(maze: Maze) -> Work[Removal]:
    """Find the fewest walls to remove from a maze that has no way out.

    >>> from solver.explain.work import finish
    >>> finish(fewest_walls(Maze.from_rows(["rXSRE"], "keys")))
    Removal(walls=[(0, 1)], is_certain=True)
    """
    course = maze.course()
    if is_enough_to_join_marks(course):
        walls, is_certain = (yield from walls_that_join_marks(course)), True
    else:
        walls, is_certain = yield from CutSearch(course).run()
    return Removal([divmod(wall, maze.width) for wall in sorted(walls)], is_certain)
