from queue import PriorityQueue

def solution(board):
    N = len(board)
    steps = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}
    paid = {way: [[None] * N for _ in range(N)] for way in steps}
    pq = PriorityQueue()
    pq.put((0, "R", 0, 0))
    pq.put((0, "D", 0, 0))
    while True:
        price, way, x, y = pq.get()
        if x == y == N - 1:
            return price
        if paid[way][y][x] is not None:
            continue
        paid[way][y][x] = price
        for other, (dx, dy) in steps.items():
            if 0 <= x + dx < N and 0 <= y + dy < N and board[y + dy][x + dx] == 0:
                pq.put((price + (100 if other == way else 600), other, x + dx, y + dy))
