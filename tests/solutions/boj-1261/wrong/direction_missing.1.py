from heapq import *

def main():
    width, height = map(int, input().split())
    grid = [input() for _ in range(height)]
    best = {}
    heap = [(0, 0, 0)]
    while heap:
        k, y, x = heappop(heap)
        if (y, x) in best:
            continue
        best[y, x] = k
        for dy, dx in ((1, 0), (0, -1), (0, 1)):
            if 0 <= y + dy < height and 0 <= x + dx < width:
                heappush(heap, (k + int(grid[y + dy][x + dx]), y + dy, x + dx))
    print(best[height - 1, width - 1])

main()
