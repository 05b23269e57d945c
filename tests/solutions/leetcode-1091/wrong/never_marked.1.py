class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        if grid[0][0] == 1:
            return -1
        n = len(grid)
        dirs = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
        seen = set()
        q = deque([(0, 0, 1)])
        while q:
            x, y, d = q.popleft()
            if x == n - 1 and y == n - 1:
                return d
            for i, j in dirs:
                if 0 <= x + i < n and 0 <= y + j < n and grid[x + i][y + j] == 0 and (x + i, y + j) not in seen:
                    q.append((x + i, y + j, d + 1))
        return -1
