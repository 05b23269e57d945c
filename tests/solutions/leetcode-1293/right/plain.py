class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        most = [[-1] * n for _ in range(m)]
        most[0][0] = k
        q = deque([(0, 0, k, 0)])
        while q:
            r, c, left, steps = q.popleft()
            if r == m - 1 and c == n - 1:
                return steps
            for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= nr < m and 0 <= nc < n and left - grid[nr][nc] > most[nr][nc]:
                    most[nr][nc] = left - grid[nr][nc]
                    q.append((nr, nc, most[nr][nc], steps + 1))
        return -1
