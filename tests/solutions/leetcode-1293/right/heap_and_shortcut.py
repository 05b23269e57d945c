class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        H, W = len(grid), len(grid[0])
        if k >= H + W - 3:
            return H + W - 2
        fewest = collections.defaultdict(lambda: k + 1)
        pq = [(0, 0, 0, 0)]
        while pq:
            dist, used, y, x = heapq.heappop(pq)
            if used >= fewest[y, x]:
                continue
            fewest[y, x] = used
            if (y, x) == (H - 1, W - 1):
                return dist
            for dy, dx in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
                if 0 <= y + dy < H and 0 <= x + dx < W:
                    heapq.heappush(pq, (dist + 1, used + grid[y + dy][x + dx], y + dy, x + dx))
        return -1
