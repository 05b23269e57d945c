class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        if grid[0][0] != 0:
            return -1
        n = len(grid)
        vis = [[False] * n] * n
        vis[0][0] = True
        dq = deque([(1, 0, 0)])
        while dq:
            steps, i, j = dq.popleft()
            if (i, j) == (n - 1, n - 1):
                return steps
            for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
                a, b = i + di, j + dj
                if 0 <= a < n and 0 <= b < n and not grid[a][b] and not vis[a][b]:
                    vis[a][b] = True
                    dq.append((steps + 1, a, b))
        return -1
