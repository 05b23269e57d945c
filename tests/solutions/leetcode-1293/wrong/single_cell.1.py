class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        q = deque([(0, 0, k, 0)])
        top = {(0, 0): k}
        while q:
            r, c, spare, moves = q.popleft()
            for i, j in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if not (0 <= i < rows and 0 <= j < cols):
                    continue
                if i == rows - 1 and j == cols - 1:
                    return moves + 1
                if spare - grid[i][j] > top.get((i, j), -1):
                    top[i, j] = spare - grid[i][j]
                    q.append((i, j, top[i, j], moves + 1))
        return -1
