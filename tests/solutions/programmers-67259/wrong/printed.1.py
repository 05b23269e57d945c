import heapq

def solution(board):
    n = len(board)
    heap = [(0, 0, 0, True), (0, 0, 0, False)]
    closed = set()
    while heap:
        fee, x, y, flat = heapq.heappop(heap)
        if x + y == 2 * n - 2:
            print(fee)
            break
        if (x, y, flat) not in closed:
            closed.add((x, y, flat))
            for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if 0 <= nx < n and 0 <= ny < n and board[ny][nx] == 0:
                    heapq.heappush(heap, (fee + (100 if flat == (ny == y) else 600), nx, ny, ny == y))
