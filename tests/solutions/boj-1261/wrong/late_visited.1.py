from heapq import heappop, heappush

def dijkstra():
    pq = [(0, 0, 0)]
    closed = set()
    while pq:
        walls, r, c = heappop(pq)
        closed.add((r, c))
        if (r, c) == (rows - 1, cols - 1):
            return walls
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in closed:
                heappush(pq, (walls + int(spot[nr][nc]), nr, nc))

cols, rows = map(int, input().split())
spot = [input() for _ in range(rows)]
print(dijkstra())
