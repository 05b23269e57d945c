class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        h, w = len(grid), len(grid[0])
        lives = [[-1] * w] * h
        lives[0][0] = k
        dq = deque([(0, 0, 0, k)])
        while dq:
            t, y, x, life = dq.popleft()
            if y == h - 1 and x == w - 1:
                return t
            for dy, dx in zip((1, -1, 0, 0), (0, 0, 1, -1)):
                ny, nx = y + dy, x + dx
                if 0 <= ny < h and 0 <= nx < w and lives[ny][nx] < life - grid[ny][nx]:
                    lives[ny][nx] = life - grid[ny][nx]
                    dq.append((t + 1, ny, nx, life - grid[ny][nx]))
        return -1
