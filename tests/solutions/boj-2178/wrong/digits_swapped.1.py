from collections import deque

def bfs(sx, sy):
    q = deque([(sx, sy, 1)])
    visit[sx][sy] = 1
    while q:
        x, y, c = q.popleft()
        if x == n - 1 and y == m - 1:
            return c
        for nx, ny in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if 0 <= nx < n and 0 <= ny < m and not visit[nx][ny] and data[nx][ny] == 0:
                visit[nx][ny] = 1
                q.append((nx, ny, c + 1))
    return -1

n, m = map(int, input().split())
data = [list(map(int, input())) for _ in range(n)]
visit = [[0] * m for _ in range(n)]
print(bfs(0, 0))
