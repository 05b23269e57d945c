import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
graph = [list(map(int, input().rstrip())) for _ in range(n)]
visited = [[[0] * 2 for _ in range(300)] for _ in range(300)]
visited[0][0][0] = 1
dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]

def bfs():
    q = deque([(0, 0, 0)])
    while q:
        x, y, w = q.popleft()
        if x == n - 1 and y == m - 1:
            return visited[x][y][w]
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m:
                nw = w + graph[nx][ny]
                if nw < 2 and not visited[nx][ny][nw]:
                    visited[nx][ny][nw] = visited[x][y][w] + 1
                    q.append((nx, ny, nw))
    return -1

print(bfs())
