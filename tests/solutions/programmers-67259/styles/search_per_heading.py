from collections import deque

def solution(board):
    n = len(board)
    dy, dx = (0, 1, 0, -1), (1, 0, -1, 0)

    def bfs(first):
        cost = [[[float('inf')] * n for _ in range(n)] for _ in range(4)]
        q = deque([(0, 0, 0, first)])
        while q:
            y, x, c, d = q.popleft()
            for i in range(4):
                ny, nx, nc = y + dy[i], x + dx[i], c + (100 if i == d else 600)
                if 0 <= ny < n and 0 <= nx < n and not board[ny][nx] and nc < cost[i][ny][nx]:
                    cost[i][ny][nx] = nc
                    q.append((ny, nx, nc, i))
        return min(layer[-1][-1] for layer in cost)

    return min(bfs(0), bfs(1))
