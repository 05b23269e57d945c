from collections import deque

INF = 999


def solution(maps):
    n, m = len(maps), len(maps[0])
    s, l, e = (divmod("".join(maps).index(ch), m) for ch in "SLE")
    best = [[INF] * m for _ in range(n)]
    best[l[0]][l[1]] = 0
    pending = deque([l])
    while pending:
        a, b = pending.popleft()
        for c, d in ((a, b - 1), (a, b + 1), (a - 1, b), (a + 1, b)):
            if 0 <= c < n and 0 <= d < m and maps[c][d] != "X" and best[c][d] > best[a][b] + 1:
                best[c][d] = best[a][b] + 1
                pending.append((c, d))
    legs = best[s[0]][s[1]], best[e[0]][e[1]]
    return -1 if INF in legs else sum(legs)
