import heapq


def solution(board):
    n = len(board)
    ways = ((0, 1), (1, 0), (0, -1), (-1, 0))
    best = {}
    heap = [(0, 0, 0, -1)]
    while heap:
        cost, r, c, heading = heapq.heappop(heap)
        if r == c == n - 1:
            return cost
        for d, (dr, dc) in enumerate(ways):
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == 0:
                total = cost + (100 if heading in (-1, d) else 600)
                if total < best.get((nr, nc, d), float("inf")):
                    best[nr, nc, d] = total
                    heapq.heappush(heap, (total, nr, nc, d))
    return -1
