class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        size = len(grid)
        if grid[0][0]:
            return -1
        grid[0][0] = 1
        q = deque([(0, 0, 1)])
        while q:
            y, x, path = q.pop()
            if y == size - 1 and x == size - 1:
                return path
            for dy in (-1, 0, 1):
                for dx in (-1, 0, 1):
                    if 0 <= y + dy < size and 0 <= x + dx < size and grid[y + dy][x + dx] == 0:
                        grid[y + dy][x + dx] = 1
                        q.append((y + dy, x + dx, path + 1))
        return -1
