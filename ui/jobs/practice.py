"""Practice for a new engine.

A browser optimises WebAssembly only after it has run for a while, which would make the first
strokes on a 100x100 maze three times as slow as the rest. So the engine begins by solving
mazes that nobody asked for, and throws the answers away.
"""

import asyncio
from collections.abc import Callable

from solver.maze import EXIT, LEVER, OPEN, START, WALL, Maze
from ui.jobs import fields_of
from ui.jobs.runner import Fields

SIDE = 61
# In a room, and then in place of a wall, which closes a loop.
STARTS = (SIDE - 1, 2 * SIDE - 2)
ROUNDS = 20
# After a real job the page has painting to do, and the optimiser would take the processor from it.
REST_SECONDS = 0.2


class Practice:
    def __init__(self) -> None:
        self._was_needed = True

    def notice(self, job: str) -> None:
        """Stand back for any job but the page's own rehearsal, so that the two are over together."""
        if job != "core.rehearse":
            self._was_needed = True

    def start(self, solve: Callable[[Fields], object]) -> asyncio.Task[None]:
        # Kept, because the event loop holds its tasks only weakly.
        self._task = asyncio.ensure_future(self._run(solve))
        return self._task

    async def _run(self, solve: Callable[[Fields], object]) -> None:
        """Solve mazes with loops and without, and an edit of each, while no real job comes."""
        mazes = [_maze(has_loops, start) for has_loops in (False, True) for start in STARTS]
        for request in [fields_of(maze) for maze in mazes] * ROUNDS:
            await asyncio.sleep(0)
            while self._was_needed:
                self._was_needed = False
                await asyncio.sleep(REST_SECONDS)
            solve(request)


def _maze(has_loops: bool, start: int) -> Maze:
    """Rooms that each open upwards or leftwards. The generators would take too long to import."""
    cells = bytearray([WALL]) * SIDE**2
    for row in range(0, SIDE, 2):
        for column in range(0, SIDE, 2):
            room, toss = row * SIDE + column, (row * 31 + column) ** 3 % 101
            cells[room] = OPEN
            if row and (toss % 2 or not column):
                cells[room - SIDE] = OPEN
            if column and (not toss % 2 or not row or (has_loops and toss < 40)):
                cells[room - 1] = OPEN
    cells[start], cells[-1], cells[-SIDE] = START, LEVER, EXIT
    return Maze(SIDE, SIDE, cells)
