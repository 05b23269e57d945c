def solution(maps):
    h, w = len(maps), len(maps[0])
    INF = h * w + 1
    table = [[INF] * w for _ in range(h)]
    table[0][0] = 1
    changed = True
    while changed:
        changed = False
        for i in range(h):
            for j in range(w):
                around = [table[a][b] for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)) if 0 <= a < h and 0 <= b < w]
                if maps[i][j] and min(around) + 1 < table[i][j]:
                    table[i][j] = min(around) + 1
                    changed = True
    return table[-1][-1] if table[-1][-1] < INF else -1
