from collections import deque

n, m = map(int, input().split())
g = [input() for _ in range(n)]
visited = [[[False] * 64 for _ in range(m)] for _ in range(n)]
q = deque((i, j, 0, 0) for i in range(n) for j in range(m) if g[i][j] == "0")
while q:
    x, y, key, cnt = q.popleft()
    if g[x][y] == "1":
        print(cnt)
        exit()
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < n and 0 <= ny < m and g[nx][ny] != "#":
            ch = g[nx][ny]
            if ch.isupper() and not key & 1 << ord(ch) - 65:
                continue
            nk = key | 1 << ord(ch) - 97 if ch.islower() else key
            if not visited[nx][ny][nk]:
                q.append((nx, ny, nk, cnt + 1))
print(-1)
