from collections import deque

m, n = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
broken = [[-1] * m for _ in range(n)]
broken[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 0 <= nr < n and 0 <= nc < m and broken[nr][nc] == -1:
            broken[nr][nc] = broken[r][c] + maze[nr][nc]
            if maze[nr][nc]:
                queue.append((nr, nc))
            else:
                queue.appendleft((nr, nc))
print(broken[n - 1][m - 1])
