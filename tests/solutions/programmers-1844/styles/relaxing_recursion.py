import sys
sys.setrecursionlimit(100000)

def solution(maps):
    n, m = len(maps), len(maps[0])
    best = [[0] * m for _ in range(n)]
    for i in range(n):
        for j in range(m):
            best[i][j] = 99999

    def go(y, x, count):
        if not (0 <= y < n and 0 <= x < m) or maps[y][x] == 0 or best[y][x] <= count:
            return
        best[y][x] = count
        go(y + 1, x, count + 1)
        go(y, x + 1, count + 1)
        go(y - 1, x, count + 1)
        go(y, x - 1, count + 1)

    go(0, 0, 1)
    return -1 if best[-1][-1] == 99999 else best[-1][-1]
