class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        q = deque([(0, 0, k)])
        remain = {(0, 0): k}
        steps = 0
        while q:
            r, c, left = q.popleft()
            if (r + 1, c + 1) == (m, n):
                return steps
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if y in range(m) and x in range(n) and left - grid[y][x] > remain.get((y, x), -1):
                    remain[y, x] = left - grid[y][x]
                    q.append((y, x, remain[y, x]))
            steps += 1
        return -1
