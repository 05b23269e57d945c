class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        n, m = len(grid), len(grid[0])
        cost = [[k + 1] * m for _ in range(n)]
        cost[0][0] = 0
        q = deque([(0, 0, 0, 0)])
        while q:
            x, y, walls, cnt = q.popleft()
            if x == n - 1 and y == m - 1:
                print(cnt)
                return
            for a, b in (x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y):
                if 0 <= a < n and 0 <= b < m and walls + grid[a][b] < cost[a][b]:
                    cost[a][b] = walls + grid[a][b]
                    q.append((a, b, cost[a][b], cnt + 1))
        print(-1)
