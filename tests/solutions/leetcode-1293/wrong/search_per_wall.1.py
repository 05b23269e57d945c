class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])

        def bfs(gone):
            dist = {(0, 0): 0}
            q = deque(dist)
            while q:
                i, j = q.popleft()
                for x, y in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                    if 0 <= x < m and 0 <= y < n and (x, y) not in dist and (not grid[x][y] or (x, y) in gone):
                        dist[x, y] = dist[i, j] + 1
                        q.append((x, y))
            return dist.get((m - 1, n - 1), 10 ** 9)

        walls = [(i, j) for i in range(m) for j in range(n) if grid[i][j]]
        ans = min(bfs(set(pick)) for pick in itertools.combinations(walls, min(k, len(walls))))
        return ans if ans < 10 ** 9 else -1
