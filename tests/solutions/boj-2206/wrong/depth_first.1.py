n, m = map(int, input().split())
graph = [list(map(int, input())) for _ in range(n)]
dist = [[[0] * m for _ in range(n)] for _ in range(2)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

dist[0][0][0] = 1
todo = [(0, 0, 0)]
while todo:
    x, y, w = todo.pop()
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m:
            nw = w + graph[nx][ny]
            if nw < 2 and dist[nw][nx][ny] == 0:
                dist[nw][nx][ny] = dist[w][x][y] + 1
                todo.append((nx, ny, nw))
print(min([layer[-1][-1] for layer in dist if layer[-1][-1]], default=-1))
