def solution(maps):
    H, W = len(maps), len(maps[0])
    where = {maps[y][x]: (x, y) for y in range(H) for x in range(W)}
    q1, q2 = [where['S']], [where['L']]
    d1, d2 = {where['S']: 0}, {where['L']: 0}
    while q1:
        x, y = q1.pop(0)
        for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= p[0] < W and 0 <= p[1] < H and maps[p[1]][p[0]] != 'X' and p not in d1:
                d1[p] = d1[x, y] + 1
                q1.append(p)
    while q2:
        x, y = q2.pop(0)
        for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= p[0] < W and 0 <= p[1] < H and maps[p[1]][p[0]] != 'X' and p not in d2:
                d2[p] = d2[x, y] + 1
                q2.append(p)
    if where['L'] in d1 and where['E'] in d2:
        return d1[where['L']] + d2[where['E']]
    return -1
