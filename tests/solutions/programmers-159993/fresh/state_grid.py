from collections import deque

def solution(maps):
    R, C = len(maps), len(maps[0])
    for r in range(R):
        for c in range(C):
            if maps[r][c] == "S":
                sr, sc = r, c
    visited = [[[0, 0] for _ in range(C)] for _ in range(R)]
    que = deque()
    que.append((sr, sc, 0))
    visited[sr][sc][0] = 1
    while que:
        r, c, k = que.popleft()
        if k and maps[r][c] == "E":
            return visited[r][c][k] - 1
        for d in range(4):
            nr = r + (1, -1, 0, 0)[d]
            nc = c + (0, 0, 1, -1)[d]
            if nr in (-1, R) or nc in (-1, C) or maps[nr][nc] == "X":
                continue
            nk = 1 if maps[nr][nc] == "L" else k
            if visited[nr][nc][nk] == 0:
                visited[nr][nc][nk] = visited[r][c][k] + 1
                que.append((nr, nc, nk))
    return -1
