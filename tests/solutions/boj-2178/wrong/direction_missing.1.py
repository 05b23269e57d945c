from collections import deque

dx = [1, 1, 0, 0]
dy = [0, 0, -1, 1]

n, m = map(int, input().split())
a = [list(map(int, input())) for _ in range(n)]
d = [[0] * m for _ in range(n)]
d[0][0] = 1
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for k in range(4):
        nx, ny = x + dx[k], y + dy[k]
        if 0 <= nx < n and 0 <= ny < m and a[nx][ny] == 1 and d[nx][ny] == 0:
            d[nx][ny] = d[x][y] + 1
            q.append((nx, ny))
print(d[n - 1][m - 1])
