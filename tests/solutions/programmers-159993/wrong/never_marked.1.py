from collections import deque

def bfs(maps, src, dst):
    n, m = len(maps), len(maps[0])
    visited = [[False] * m for _ in range(n)]
    q = deque((i, j, 0) for i in range(n) for j in range(m) if maps[i][j] == src)
    while q:
        x, y, t = q.popleft()
        if maps[x][y] == dst:
            return t
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] != 'X' and not visited[nx][ny]:
                q.append((nx, ny, t + 1))
    return -1

def solution(maps):
    a = bfs(maps, 'S', 'L')
    if a == -1:
        return -1
    b = bfs(maps, 'L', 'E')
    return -1 if b == -1 else a + b
