class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        if n == 1:
            return 1
        front, back = {(0, 0)}, {(n - 1, n - 1)}
        seen = front | back
        length = 1
        while front and back:
            length += 1
            new = set()
            for i, j in front:
                for a in range(max(i - 1, 0), min(i + 2, n)):
                    for b in range(max(j - 1, 0), min(j + 2, n)):
                        if (a, b) in back:
                            return length
                        if not grid[a][b] and (a, b) not in seen:
                            seen.add((a, b))
                            new.add((a, b))
            front, back = back, new
        return -1
