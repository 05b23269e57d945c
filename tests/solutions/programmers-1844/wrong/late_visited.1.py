from collections import deque

def solution(maps):
    h, w = len(maps), len(maps[0])
    queue = deque()
    queue.append((0, 0, 1))
    while queue:
        y, x, length = queue.popleft()
        maps[y][x] = 0
        if (y, x) == (h - 1, w - 1):
            return length
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= ny < h and 0 <= nx < w and maps[ny][nx] == 1:
                queue.append((ny, nx, length + 1))
    return -1
