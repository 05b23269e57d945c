"""The plain BFS with a common mistake: it marks a cell only as that leaves the queue.

Its answer is right, but a cell joins the queue once for each shortest way to it.
"""

from collections import deque

from solver.rules.course import Cell
from solver.strategies.steps import ARRIVE, BEGIN, FIND, STUCK, TAKE
from solver.strategies.unshown import Counting, Unshown


def late_bfs(board: list[str], start: Cell, *, unshown: Unshown) -> Counting:
    rows, columns = len(board), len(board[0])
    # Up, down, left and right.
    dr = [-1, 1, 0, 0]
    dc = [0, 0, -1, 1]
    # -1 means not yet visited.
    distance = [[-1] * columns for _ in board]
    r, c = start
    queue = deque([(r, c, 0)])
    yield BEGIN, start, 0, 0
    while queue:
        r, c, moves = queue.popleft()
        # Too late: it is marked as it leaves.
        distance[r][c] = moves
        yield TAKE, (r, c), moves, 0
        if board[r][c] == "E":
            # The fewest moves to the exit.
            unshown.note_route(distance, (r, c))
            yield ARRIVE, (r, c), moves, 0
            return distance[r][c]
        for d in range(len(dr)):
            nr, nc = r + dr[d], c + dc[d]
            # Test the bounds first.
            if not (0 <= nr < rows and 0 <= nc < columns):
                continue
            if board[nr][nc] == "X":  # A wall.
                continue
            if distance[nr][nc] == -1:
                # It may be waiting already.
                queue.append((nr, nc, moves + 1))
                yield FIND, (nr, nc), moves + 1, 0
    yield STUCK, (r, c), moves, 0
    return -1  # There is no way out.
