class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        visited = {(0, 0)}
        q = deque([(0, 0, k, 0)])
        while q:
            r, c, power, steps = q.popleft()
            if r == m - 1 and c == n - 1:
                return steps
            for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                nr, nc = r + dr, c + dc
                if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in visited and power >= grid[nr][nc]:
                    visited.add((nr, nc))
                    q.append((nr, nc, power - grid[nr][nc], steps + 1))
        return -1
