import sys
sys.setrecursionlimit(100000)

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]

def walk(x, y, count):
    record[x][y] = count
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and record[nx][ny] is None:
            walk(nx, ny, count + board[nx][ny])

m, n = map(int, input().split())
board = [list(map(int, input())) for _ in range(n)]
record = [[None] * m for _ in range(n)]
walk(0, 0, 0)
print(record[n - 1][m - 1])
