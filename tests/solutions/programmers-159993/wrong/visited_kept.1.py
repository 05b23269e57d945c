from collections import deque


def solution(maps):
    h, w = len(maps), len(maps[0])
    visited = [[False] * w for _ in range(h)]

    def bfs(mark, goal):
        y, x = divmod("".join(maps).index(mark), w)
        visited[y][x] = True
        q = deque([(y, x, 0)])
        while q:
            y, x, d = q.popleft()
            if maps[y][x] == goal:
                return d
            for dy, dx in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                if 0 <= y + dy < h and 0 <= x + dx < w:
                    if maps[y + dy][x + dx] != "X" and not visited[y + dy][x + dx]:
                        visited[y + dy][x + dx] = True
                        q.append((y + dy, x + dx, d + 1))
        return -1

    a = bfs("S", "L")
    b = bfs("L", "E")
    return -1 if -1 in (a, b) else a + b
