class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        target = (rows - 1, cols - 1)
        state = (0, 0, min(k, rows + cols))
        queue = deque([(0, state)])
        seen = set([state])
        while queue:
            steps, (row, col, k) = queue.popleft()
            if (row, col) == target:
                return steps
            for new_row, new_col in [(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)]:
                if 0 <= new_row < rows and 0 <= new_col < cols:
                    new_state = (new_row, new_col, k - grid[new_row][new_col])
                    if new_state[2] >= 0 and new_state not in seen:
                        seen.add(new_state)
                        queue.append((steps + 1, new_state))
        return -1
