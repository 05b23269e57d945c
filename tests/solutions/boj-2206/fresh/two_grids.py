from sys import stdin
from collections import deque

N, M = map(int, stdin.readline().split())
MAP = [stdin.readline().strip() for _ in range(N)]
plain = [[False] * M for _ in range(N)]
drilled = [[False] * M for _ in range(N)]
plain[0][0] = True
dq = deque([[1, False, 0, 0]])
result = -1
while dq:
    dist, used, r, c = dq.popleft()
    if [r, c] == [N - 1, M - 1]:
        result = dist
        break
    for nr, nc in [r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]:
        if nr < 0 or nc < 0 or nr == N or nc == M or (used and MAP[nr][nc] == "1"):
            continue
        now_used = used or MAP[nr][nc] == "1"
        table = drilled if now_used else plain
        if not table[nr][nc]:
            table[nr][nc] = True
            dq.append([dist + 1, now_used, nr, nc])
print(result)
