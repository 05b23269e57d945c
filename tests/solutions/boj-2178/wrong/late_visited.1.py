import sys
from collections import deque

def bfs():
    todo = deque([(0, 0, 1)])
    while todo:
        row, col, length = todo.popleft()
        seen[row][col] = True
        if row == N - 1 and col == M - 1:
            return length
        for i in range(4):
            r, c = row + dr[i], col + dc[i]
            if 0 <= r < N and 0 <= c < M and arr[r][c] and not seen[r][c]:
                todo.append((r, c, length + 1))

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
N, M = map(int, sys.stdin.readline().split())
arr = [list(map(int, sys.stdin.readline().rstrip())) for _ in range(N)]
seen = [[False] * M for _ in range(N)]
print(bfs())
