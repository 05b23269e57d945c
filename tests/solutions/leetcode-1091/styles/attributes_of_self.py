class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        self.grid, self.n = grid, len(grid)
        self.seen, self.queue = set(), deque()
        self.offer(0, 0)
        length = 0
        while self.queue:
            length += 1
            for _ in range(len(self.queue)):
                row, col = self.queue.popleft()
                if row == col == self.n - 1:
                    return length
                for dr, dc in product((-1, 0, 1), repeat=2):
                    self.offer(row + dr, col + dc)
        return -1

    def offer(self, r, c):
        if 0 <= r < self.n and 0 <= c < self.n and not self.grid[r][c] and (r, c) not in self.seen:
            self.seen.add((r, c))
            self.queue.append((r, c))
