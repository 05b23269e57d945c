from collections import deque

def solution(board):
    n = len(board)
    dp = [[[987654321] * n for _ in range(n)] for _ in range(4)]
    queue = deque([(0, 0, 0, None)])
    while queue:
        y, x, cost, look = queue.popleft()
        if y == n - 1 and x == n - 1:
            return cost
        for d, (dy, dx) in enumerate([(1, 0), (0, 1), (-1, 0), (0, -1)]):
            ny, nx = y + dy, x + dx
            if 0 <= ny < n and 0 <= nx < n and board[ny][nx] == 0:
                ncost = cost + (100 if look is None or look == d else 600)
                if ncost < dp[d][ny][nx]:
                    dp[d][ny][nx] = ncost
                    queue.append((ny, nx, ncost, d))
