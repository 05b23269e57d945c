from collections import deque

M, N = map(int, input().split())
arr = [[int(v) for v in input()] for _ in range(N)]
visit = [[False] * M for _ in range(N)]
visit[0][0] = True
que = deque([(0, 0, 0)])
while que:
    i, j, crush = que.popleft()
    if i == N - 1 and j == M - 1:
        print(crush)
        break
    for di, dj in zip((-1, 1, 0, 0), (0, 0, -1, 1)):
        ni, nj = i + di, j + dj
        if 0 <= ni < N and 0 <= nj < M and not visit[ni][nj]:
            visit[ni][nj] = True
            que.append((ni, nj, crush + arr[ni][nj]))
