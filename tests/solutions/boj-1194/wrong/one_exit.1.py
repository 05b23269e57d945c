from collections import deque

N, M = map(int, input().split())
field = [input() for _ in range(N)]
for i in range(N):
    for j in range(M):
        if field[i][j] == "0":
            start = (i, j, 0)
        elif field[i][j] == "1":
            goal = (i, j)

def bfs():
    time = {start: 0}
    Q = deque([start])
    while Q:
        i, j, k = cur = Q.popleft()
        if (i, j) == goal:
            return time[cur]
        for ni, nj in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
            if 0 <= ni < N and 0 <= nj < M and field[ni][nj] != "#":
                door, key = "ABCDEF".find(field[ni][nj]), "abcdef".find(field[ni][nj])
                nxt = (ni, nj, k if key < 0 else k | 1 << key)
                if (door < 0 or k >> door & 1) and nxt not in time:
                    time[nxt] = time[cur] + 1
                    Q.append(nxt)
    return -1

print(bfs())
