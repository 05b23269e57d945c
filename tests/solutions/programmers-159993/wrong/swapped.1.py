from collections import deque


def solution(maps):
    n = len(maps)
    where = {maps[i][j]: (i, j) for i in range(n) for j in range(n)}
    dist = {where["L"]: 0}
    q = deque(dist)
    while q:
        i, j = q.popleft()
        for di, dj in zip((0, 0, 1, -1), (1, -1, 0, 0)):
            if 0 <= i + di < n and 0 <= j + dj < n and maps[i + di][j + dj] != "X" and (i + di, j + dj) not in dist:
                dist[i + di, j + dj] = dist[i, j] + 1
                q.append((i + di, j + dj))
    return dist[where["S"]] + dist[where["E"]] if where["S"] in dist and where["E"] in dist else -1
