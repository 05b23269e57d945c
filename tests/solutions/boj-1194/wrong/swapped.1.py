import sys
from collections import deque

N, M = map(int, sys.stdin.readline().split())
arr = [sys.stdin.readline().strip() for _ in range(N)]
q = deque([(x, y, 0) for y in range(N) for x in range(M) if arr[y][x] == "0"])
d = {q[0]: 0}
while q:
    x, y, k = q.popleft()
    if arr[y][x] == "1":
        print(d[x, y, k])
        break
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        nx, ny, nk = x + dx, y + dy, k
        if nx < 0 or nx >= N or ny < 0 or ny >= M or arr[ny][nx] == "#":
            continue
        v = ord(arr[ny][nx])
        if 97 <= v <= 102:
            nk |= 1 << (v - 97)
        elif 65 <= v <= 70 and k & (1 << (v - 65)) == 0:
            continue
        if (nx, ny, nk) not in d:
            d[nx, ny, nk] = d[x, y, k] + 1
            q.append((nx, ny, nk))
else:
    print(-1)
