class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        free = {(i, j) for i in range(n) for j in range(n) if grid[i][j] == 0}
        front = {(0, 0)} & free
        ans = 1
        while front and (n - 1, n - 1) not in front:
            free -= front
            around = set()
            for i, j in front:
                around.update((i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1))
            front = around & free
            ans += 1
        print(ans if front else -1)
