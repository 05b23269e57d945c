class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[-1][-1] == 1:
            return -1
        cells = [(0, 0, 1)]
        grid[0][0] = 1
        for i, j, d in cells:
            if i == j == n - 1:
                return d
            for x in (i + 1, i, i - 1):
                for y in (j + 1, j, j - 1):
                    if 0 <= x < n and 0 <= y < n and not grid[x][y]:
                        grid[x][y] = 1
                        cells.append((x, y, d + 1))
        return -1
