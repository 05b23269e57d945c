class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        best = {(0, 0): k}
        work = [(0, 0, k, 0)]
        for x, y, quota, res in work:
            if x == m - 1 and y == n - 1:
                return res
            for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
                if 0 <= nx < m and 0 <= ny < n:
                    nq = quota - grid[ny][nx]
                    if nq > best.get((nx, ny), -1):
                        best[nx, ny] = nq
                        work.append((nx, ny, nq, res + 1))
        return -1
