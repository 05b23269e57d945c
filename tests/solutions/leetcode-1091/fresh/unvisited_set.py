class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        left = {(r, c) for r in range(n) for c in range(n) if grid[r][c] == 0}

        def around(cell):
            return left & set(product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2)))

        queue = deque([((0, 0), 1)] if (0, 0) in left else [])
        left.discard((0, 0))
        while queue:
            cell, length = queue.pop()
            if cell == (n - 1, n - 1):
                return length
            found = around(cell)
            left -= found
            queue.extendleft((other, length + 1) for other in found)
        return -1
