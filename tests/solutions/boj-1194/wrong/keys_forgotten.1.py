from collections import deque

def bfs(x, y):
    visited = [[False] * m for _ in range(n)]
    visited[x][y] = True
    q = deque([(x, y, [], 0)])
    while q:
        x, y, keys, cnt = q.popleft()
        if graph[x][y] == "1":
            return cnt
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
                c = graph[nx][ny]
                if c == "#" or (c.isupper() and c.lower() not in keys):
                    continue
                visited[nx][ny] = True
                q.append((nx, ny, keys + [c] if c.islower() else keys, cnt + 1))
    return -1

n, m = map(int, input().split())
graph = [list(input()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if graph[i][j] == "0":
            print(bfs(i, j))
