from collections import deque

def bfs():
    d = [[0] * M for _ in range(N)]
    d[0][0] = 1
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= a < N and 0 <= b < M and room[a][b] == 0 and d[a][b] == 0:
                d[a][b] = d[r][c] + 1
                q.append((a, b))
    return d[N - 1][M - 1]

N, M = map(int, input().split())
room = [list(map(int, input())) for _ in range(N)]
results = [bfs()]
for i in range(N):
    for j in range(M):
        if room[i][j] == 1:
            room[i][j] = 0
            results.append(bfs())
            room[i][j] = 1
results = [v for v in results if v > 0]
print(min(results) if results else -1)
