from collections import deque

class Cell:
    def __init__(self, is_open):
        self.is_open = is_open
        self.steps = 0

def solution(maps):
    cells = [[Cell(v == 1) for v in row] for row in maps]
    cells[0][0].steps = 1
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < len(maps) and 0 <= b < len(maps[0]) and cells[a][b].is_open and not cells[a][b].steps:
                cells[a][b].steps = cells[r][c].steps + 1
                q.append((a, b))
    return cells[-1][-1].steps or -1
