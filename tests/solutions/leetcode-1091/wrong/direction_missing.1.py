class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        directions = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        if grid[0][0] == 1:
            return -1
        n = len(grid)
        dist = {(0, 0): 1}
        todo = deque(dist)
        while todo:
            r, c = todo.popleft()
            for dr, dc in directions:
                nr, nc = r + dr, c + dc
                if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0 and (nr, nc) not in dist:
                    dist[nr, nc] = dist[r, c] + 1
                    todo.append((nr, nc))
        return dist.get((n - 1, n - 1), -1)
