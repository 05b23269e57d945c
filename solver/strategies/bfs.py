"""The plain BFS, written as people submit it, for a maze with no lever.

It takes the same steps as `two_pass` does there, since a link that names no strategy has step numbers too.
"""

# ruff: noqa: SIM102 (Watch takes out the tests of `unshown.rules`, so each needs a line of its own.)

from collections import deque

from solver.rules.course import Cell
from solver.strategies.steps import ARRIVE, BEGIN, FIND, REFUSE, STUCK, TAKE
from solver.strategies.unshown import Counting, Unshown


def bfs(board: list[str], start: Cell, *, unshown: Unshown) -> Counting:
    rows, columns = len(board), len(board[0])
    if "knight" in unshown.rules:
        # A knight's eight jumps.
        dr = [-2, -2, -1, -1, 1, 1, 2, 2]
        dc = [-1, 1, -2, 2, -2, 2, -1, 1]
    elif "diagonal" in unshown.rules:
        # Four sides, then four corners.
        dr = [-1, 1, 0, 0, -1, -1, 1, 1]
        dc = [0, 0, -1, 1, -1, 1, -1, 1]
    else:
        # Up, down, left and right.
        dr = [-1, 1, 0, 0]
        dc = [0, 0, -1, 1]
    if "fire" in unshown.rules:
        fire = fire_times(board, rows, columns)
    # -1 means not yet visited.
    distance = [[-1] * columns for _ in board]
    r, c = start
    distance[r][c] = 0
    queue = deque([(r, c)])
    yield BEGIN, start, 0, 0
    while queue:
        r, c = queue.popleft()
        yield TAKE, (r, c), distance[r][c], 0
        if "edge" in unshown.rules:
            if r in (0, rows - 1) or c in (0, columns - 1):
                # At the edge: one step to go.
                unshown.note_route(distance, (r, c))
                yield ARRIVE, (r, c), distance[r][c], 0
                return distance[r][c] + 1
        else:
            if board[r][c] == "E":
                # The fewest moves to the exit.
                unshown.note_route(distance, (r, c))
                yield ARRIVE, (r, c), distance[r][c], 0
                return distance[r][c]
        for d in range(len(dr)):
            nr, nc = r + dr[d], c + dc[d]
            # Test the bounds first.
            if not (0 <= nr < rows and 0 <= nc < columns):
                continue
            if board[nr][nc] == "X":  # A wall.
                continue
            if distance[nr][nc] == -1:
                if "fire" in unshown.rules:
                    if distance[r][c] + 1 >= fire[nr][nc]:
                        yield REFUSE, (nr, nc), distance[r][c] + 1, 0
                        continue  # It would be burning.
                # Mark it as it enters the queue.
                distance[nr][nc] = distance[r][c] + 1
                queue.append((nr, nc))
                yield FIND, (nr, nc), distance[nr][nc], 0
    yield STUCK, (r, c), distance[r][c], 0
    return -1  # There is no way out.


def fire_times(board: list[str], rows: int, columns: int) -> list[list[float]]:  # [under fire]
    # One BFS from every F at once.
    never = float("inf")
    fire = [[never] * columns for _ in board]
    queue: deque[Cell] = deque()
    for r in range(rows):
        for c in range(columns):
            if board[r][c] == "F":
                fire[r][c] = 0
                queue.append((r, c))
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if not (0 <= nr < rows and 0 <= nc < columns):
                continue
            if board[nr][nc] != "X" and fire[nr][nc] == never:
                fire[nr][nc] = fire[r][c] + 1
                queue.append((nr, nc))
    return fire
