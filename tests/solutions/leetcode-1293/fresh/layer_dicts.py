class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        layer, record = {(0, 0): k}, {(0, 0): k}
        for steps in itertools.count():
            if not layer or (m - 1, n - 1) in layer:
                return steps if layer else -1
            fresh = {}
            for (i, j), spare in layer.items():
                for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if m > a >= 0 <= b < n and spare - grid[a][b] > record.get((a, b), -1):
                        fresh[a, b] = record[a, b] = spare - grid[a][b]
            layer = fresh
