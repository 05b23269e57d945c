class Solution:
    DIRS = ((0, 1), (0, -1), (1, 0))

    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        dist = {(0, 0, 0): 0}
        q = deque(dist)
        while q:
            i, j, e = cur = q.popleft()
            if i == m - 1 and j == n - 1:
                return dist[cur]
            for di, dj in self.DIRS:
                if 0 <= i + di < m and 0 <= j + dj < n:
                    nxt = (i + di, j + dj, e + grid[i + di][j + dj])
                    if nxt[2] <= k and nxt not in dist:
                        dist[nxt] = dist[cur] + 1
                        q.append(nxt)
        return -1
