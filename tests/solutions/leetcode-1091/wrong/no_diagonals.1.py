class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        if grid[0][0] == 1:
            return -1
        n = len(grid)
        steps = [[0] * n for _ in range(n)]
        steps[0][0] = 1
        bfs = deque([(0, 0)])
        while bfs:
            y, x = bfs.popleft()
            for v, u in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
                if 0 <= v < n and 0 <= u < n and grid[v][u] == steps[v][u] == 0:
                    steps[v][u] = steps[y][x] + 1
                    bfs.append((v, u))
        return steps[-1][-1] or -1
