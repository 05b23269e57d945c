from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
q = deque([(0, 0, 1)])
while q:
    x, y, d = q.popleft()
    if (x, y) == (n - 1, m - 1):
        print(d)
        break
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < m:
            if board[nx][ny] == "1" and not visited[nx][ny]:
                q.append((nx, ny, d + 1))
