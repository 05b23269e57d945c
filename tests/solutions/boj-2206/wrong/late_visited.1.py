import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
g = [input().rstrip() for _ in range(n)]
v = [[[0] * m for _ in range(n)] for _ in range(2)]
q = deque([(0, 0, 0, 1)])
while q:
    z, x, y, d = q.popleft()
    v[z][x][y] = 1
    if x == n - 1 and y == m - 1:
        print(d)
        sys.exit(0)
    for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
        a, b = x + dx, y + dy
        if 0 <= a < n and 0 <= b < m:
            if g[a][b] == "0" and not v[z][a][b]:
                q.append((z, a, b, d + 1))
            elif g[a][b] == "1" and z == 0 and not v[1][a][b]:
                q.append((1, a, b, d + 1))
print(-1)
