n, m = map(int, input().split())
g = [input() for _ in range(n)]
best = -1
q = [(0, 0, 0, 1)]
for a, b, c, d in q:
    if (a, b) == (n - 1, m - 1) and best < 0:
        best = d
    for x, y in (a, b + 1), (a, b - 1), (a + 1, b), (a - 1, b):
        if 0 <= x < n and 0 <= y < m and c + int(g[x][y]) < 2:
            q.append((x, y, c + int(g[x][y]), d + 1))
print(best)
