from heapq import heappop, heappush

def solution(board):
    n = len(board)
    visited = set()
    pq = [(0, 0, 0, 0), (0, 0, 0, 1)]
    while pq:
        cost, x, y, d = heappop(pq)
        if (x, y) == (n - 1, n - 1):
            return cost
        if (x, y, d) in visited:
            continue
        for i, (nx, ny) in enumerate([(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]):
            if 0 <= nx < n and 0 <= ny < n and not board[nx][ny]:
                heappush(pq, (cost + (100 if i == d else 600), nx, ny, i))
