from collections import deque

def bfs():
    q = deque([(0, 0, False)])
    visited[0][0] = 1
    while q:
        x, y, broke = q.popleft()
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            if nx < 0 or nx >= n or ny < 0 or ny >= m or visited[nx][ny] != -1:
                continue
            if arr[nx][ny] == "1" and broke:
                continue
            visited[nx][ny] = visited[x][y] + 1
            q.append((nx, ny, broke or arr[nx][ny] == "1"))

n, m = map(int, input().split())
arr = [input() for _ in range(n)]
visited = [[-1] * m for _ in range(n)]
bfs()
print(visited[n - 1][m - 1])
