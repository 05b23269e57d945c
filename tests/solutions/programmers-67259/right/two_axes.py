from collections import deque

INF = 10 ** 9

def solution(board):
    size = len(board)
    dp = [[[INF, INF] for _ in range(size)] for _ in range(size)]
    dp[0][0] = [0, 0]
    q = deque([(0, 0, 0), (0, 0, 1)])
    while q:
        x, y, axis = q.popleft()
        for nx, ny, a in (x - 1, y, 0), (x + 1, y, 0), (x, y - 1, 1), (x, y + 1, 1):
            if min(nx, ny) < 0 or max(nx, ny) >= size or board[nx][ny]:
                continue
            money = dp[x][y][axis] + 100 + 500 * (a != axis)
            if money < dp[nx][ny][a]:
                dp[nx][ny][a] = money
                q.append((nx, ny, a))
    print(dp[-1][-1])
    return min(dp[-1][-1])

print(solution([[0, 0, 0], [0, 0, 0], [0, 0, 0]]), 900)
