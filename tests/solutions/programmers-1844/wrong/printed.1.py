def solution(maps):
    n, m = len(maps), len(maps[0])
    answer = -1
    cells = [(0, 0, 1)]
    maps[0][0] = 0
    for r, c, k in cells:
        if (r, c) == (n - 1, m - 1):
            answer = k
            break
        for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= y < n and 0 <= x < m and maps[y][x]:
                maps[y][x] = 0
                cells.append((y, x, k + 1))
    print(answer)
