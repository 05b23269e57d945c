class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        if grid[0][0] or grid[-1][-1]:
            return -1
        m = len(grid)
        q, visit, res = deque([(0, 0)]), {(0, 0)}, 1
        while q:
            r, c = q.popleft()
            if r == m - 1 and c == m - 1:
                return res
            for dr, dc in zip((1, 1, 1, 0, 0, -1, -1, -1), (1, 0, -1, 1, -1, 1, 0, -1)):
                p = (r + dr, c + dc)
                if min(p) >= 0 and max(p) < m and p not in visit and grid[p[0]][p[1]] == 0:
                    visit.add(p)
                    q.append(p)
            res += 1
        return -1
