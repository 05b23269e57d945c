from collections import deque

def bfs(n, m, board):
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[1][0][0] = 1
    queue = deque([(0, 0, 1)])
    while queue:
        x, y, chance = queue.popleft()
        if x == n - 1 and y == m - 1:
            return dist[chance][y][x]
        for nx, ny in [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]:
            if 0 <= nx < m and 0 <= ny < n:
                rest = chance - board[ny][nx]
                if rest >= 0 and not dist[rest][ny][nx]:
                    dist[rest][ny][nx] = dist[chance][y][x] + 1
                    queue.append((nx, ny, rest))
    return -1

n, m = map(int, input().split())
print(bfs(n, m, [[int(c) for c in input()] for _ in range(n)]))
