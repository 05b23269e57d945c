import sys
from collections import deque

def main():
    n, m = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(n)]
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        r, c, broken, cells = queue.popleft()
        if r == n - 1 and c == m - 1:
            return cells
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m:
                b = broken + (grid[nr][nc] == "1")
                if b < 2 and not seen[b][nr][nc]:
                    seen[b][nr][nc] = True
                    queue.append((nr, nc, b, cells + 1))
    return -1

if __name__ == "__main__":
    print(main())
