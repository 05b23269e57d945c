from collections import deque
def solution(maps):
    n, m = len(maps), len(maps[0])
    visited = [[0] * m for _ in range(n)]
    s = divmod("".join(maps).index("S"), m)
    q = deque([(*s, 0)]); visited[s[0]][s[1]] = 1
    lever = False
    while q:
        x, y, d = q.popleft()
        if maps[x][y] == 'L':
            lever = True
            q.clear()
        if maps[x][y] == 'E' and lever:
            return d
        for nx, ny in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] != 'X' and not visited[nx][ny]:
                visited[nx][ny] = 1
                q.append((nx, ny, d + 1))
    return -1
