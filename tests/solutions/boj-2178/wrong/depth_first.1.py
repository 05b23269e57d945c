import sys
sys.setrecursionlimit(10 ** 6)

def go(x, y, depth):
    dist[x][y] = depth
    for a, b in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        nx, ny = x + a, y + b
        if nx < 0 or ny < 0 or nx >= n or ny >= m:
            continue
        if graph[nx][ny] == 1 and dist[nx][ny] == 0:
            go(nx, ny, depth + 1)

n, m = map(int, input().split())
graph = [[int(ch) for ch in input()] for _ in range(n)]
dist = [[0] * m for _ in range(n)]
go(0, 0, 1)
print(dist[-1][-1])
