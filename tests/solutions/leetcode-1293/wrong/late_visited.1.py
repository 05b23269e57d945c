class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        visited = set()
        queue = collections.deque([(0, (0, 0, 0))])
        while queue:
            steps, state = queue.popleft()
            visited.add(state)
            row, col, used = state
            if row == rows - 1 and col == cols - 1:
                return steps
            for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                r, c = row + dr, col + dc
                if 0 <= r < rows and 0 <= c < cols:
                    u = used + grid[r][c]
                    if u <= k and (r, c, u) not in visited:
                        queue.append((steps + 1, (r, c, u)))
        return -1
