import heapq

def solution(board):
    n = len(board)
    visited = [[[False] * 4 for _ in range(n)]] * n
    dy, dx = [0, 1, 0, -1], [1, 0, -1, 0]
    h = [(0, 0, 0, 0), (0, 0, 0, 1)]
    while h:
        total, y, x, face = heapq.heappop(h)
        if y == n - 1 and x == n - 1:
            return total
        if visited[y][x][face]:
            continue
        visited[y][x][face] = True
        for i in range(4):
            ny, nx = y + dy[i], x + dx[i]
            if 0 <= ny < n and 0 <= nx < n and board[ny][nx] != 1:
                heapq.heappush(h, (total + 100 + (0 if i == face else 500), ny, nx, i))
    return -1
