from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    visited = [[0] * m for _ in range(n)]
    q = deque()
    for i in range(n):
        for j in range(m):
            if maps[i][j] == 'S':
                q.append([i, j, 0])
                visited[i][j] = 1
    lever = False
    while q:
        cur = q.popleft()
        if maps[cur[0]][cur[1]] == 'L' and not lever:
            lever = True
            q.clear()
            for i in range(n):
                for j in range(m):
                    visited[i][j] = 0
            visited[cur[0]][cur[1]] = 1
        if maps[cur[0]][cur[1]] == 'E' and lever:
            return cur[2]
        for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            x = cur[0] + a
            y = cur[1] + b
            if 0 <= x < n and 0 <= y < m and maps[x][y] != 'X' and not visited[x][y]:
                visited[x][y] = 1
                q.append([x, y, cur[2] + 1])
    return -1
