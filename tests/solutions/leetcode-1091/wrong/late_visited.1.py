class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        N = len(grid)
        if grid[0][0] or grid[N - 1][N - 1]:
            return -1
        queue = collections.deque([(0, 0)])
        level = 0
        while queue:
            level += 1
            for _ in range(len(queue)):
                row, col = queue.popleft()
                grid[row][col] = 1
                if row == col == N - 1:
                    return level
                for r in range(max(row - 1, 0), min(row + 2, N)):
                    for c in range(max(col - 1, 0), min(col + 2, N)):
                        if grid[r][c] == 0:
                            queue.append((r, c))
        return -1
