import heapq

def solution(board):
    n = len(board)
    pq = [(0, (0, 0), (0, 0))]
    done = set()
    while pq:
        cost, pos, vec = heapq.heappop(pq)
        if pos == (n - 1, n - 1):
            return cost
        if (pos, vec) in done:
            continue
        done.add((pos, vec))
        for v in (0, 1), (0, -1), (1, 0), (-1, 0):
            a, b = pos[0] + v[0], pos[1] + v[1]
            if 0 <= a < n and 0 <= b < n and board[a][b] == 0:
                heapq.heappush(pq, (cost + (100 if v == vec else 600), (a, b), v))
