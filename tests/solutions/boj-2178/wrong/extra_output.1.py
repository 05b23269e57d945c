from collections import deque

n, m = map(int, input().split())
maps = [list(map(int, input())) for _ in range(n)]
moves = [(-1, 0), (0, -1), (1, 0), (0, 1)]
far = [[0] * m for _ in range(n)]
far[0][0] = 1
q = deque([(0, 0)])
while q:
    i, j = q.popleft()
    for di, dj in moves:
        ni, nj = i + di, j + dj
        if 0 <= ni < n and 0 <= nj < m and maps[ni][nj] and not far[ni][nj]:
            far[ni][nj] = far[i][j] + 1
            q.append((ni, nj))
print(far)
print(far[n - 1][m - 1])
