import sys
from collections import deque

N, M = map(int, sys.stdin.readline().split())
MAP = sys.stdin.read().split()
DIRS = [(-1, 0), (0, 1), (1, 0)]
fewest = [[2] * M for _ in range(N)]
fewest[0][0] = 0
Q = deque([(0, 0, 0, 1)])
while Q:
    i, j, hits, length = Q.popleft()
    if i == N - 1 and j == M - 1:
        print(length)
        break
    for di, dj in DIRS:
        ni, nj = i + di, j + dj
        if 0 <= ni < N and 0 <= nj < M:
            h = hits + (MAP[ni][nj] == "1")
            if h < fewest[ni][nj]:
                fewest[ni][nj] = h
                Q.append((ni, nj, h, length + 1))
else:
    print(-1)
