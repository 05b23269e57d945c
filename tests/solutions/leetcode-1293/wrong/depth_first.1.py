class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        R, C = len(grid), len(grid[0])
        stack = [(0, 0, k, 0)]
        seen = {(0, 0, k)}
        while stack:
            r, c, bombs, length = stack.pop()
            if r == R - 1 and c == C - 1:
                return length
            for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if a < 0 or b < 0 or a == R or b == C:
                    continue
                nb = bombs - grid[a][b]
                if nb >= 0 and (a, b, nb) not in seen:
                    seen.add((a, b, nb))
                    stack.append((a, b, nb, length + 1))
        return -1
