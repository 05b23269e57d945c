class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        end = len(grid) - 1
        best = collections.defaultdict(lambda: math.inf)
        heap = [] if grid[0][0] else [(end + 1, 1, 0, 0)]
        while heap:
            _, g, x, y = heapq.heappop(heap)
            if (x, y) == (end, end):
                return g
            if g > best[x, y]:
                continue
            for a, b in product(range(x - 1, x + 2), range(y - 1, y + 2)):
                if 0 <= a <= end and 0 <= b <= end and not grid[a][b] and g + 1 < best[a, b]:
                    best[a, b] = g + 1
                    heapq.heappush(heap, (g + 1 + end - min(a, b), g + 1, a, b))
        return -1
