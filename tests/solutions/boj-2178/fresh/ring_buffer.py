N, M = map(int, input().split())
arr = [list(map(int, input())) for _ in range(N)]
Q = [None] * (N * M + 1)
front = rear = -1
rear += 1
Q[rear] = (0, 0)
visited = [[0] * M for _ in range(N)]
visited[0][0] = 1
while front != rear:
    front += 1
    i, j = Q[front]
    for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        ni, nj = i + di, j + dj
        if 0 <= ni < N and 0 <= nj < M and arr[ni][nj] and visited[ni][nj] == 0:
            rear += 1
            Q[rear] = (ni, nj)
            visited[ni][nj] = visited[i][j] + 1
print(visited[N - 1][M - 1])
