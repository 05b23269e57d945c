from collections import deque

def solution(board):
    n = len(board)
    dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
    cost = [[float('inf')] * n for _ in range(n)]
    cost[0][0] = 0
    q = deque([(0, 0, -1, 0)])
    while q:
        x, y, d, c = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 0:
                nc = c + 100 if d == -1 or d == i else c + 600
                if nc <= cost[nx][ny]:
                    cost[nx][ny] = nc
                    q.append((nx, ny, i, nc))
    return cost[n - 1][n - 1]
