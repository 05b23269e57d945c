class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        seen = set()
        q = deque([(0, 0, k, 0)])
        while q:
            i, j, rem, d = q.popleft()
            if (i, j) == (m - 1, n - 1):
                return d
            for x, y in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if 0 <= x < m and 0 <= y < n:
                    state = (x, y, rem - grid[x][y])
                    if state[2] >= 0 and state not in seen:
                        q.append((*state, d + 1))
        return -1
