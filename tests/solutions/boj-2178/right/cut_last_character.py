import sys
input = sys.stdin.readline

N, M = map(int, input().split())
graph = [[0] * (M + 2)]
for _ in range(N):
    graph.append([0] + list(map(int, input()[:-1])) + [0])
graph.append([0] * (M + 2))

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
q = [[1, 1, 1]]
graph[1][1] = 0
while q:
    x, y, cnt = q.pop(0)
    if x == N and y == M:
        print(cnt)
        exit()
    for i in range(4):
        if graph[x + dx[i]][y + dy[i]] == 1:
            graph[x + dx[i]][y + dy[i]] = 0
            q.append([x + dx[i], y + dy[i], cnt + 1])
