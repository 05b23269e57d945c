from collections import deque

def solution(board):
    N, M = len(board), len(board[0])
    dist = [[987654321 for _ in range(M)] for _ in range(N)]
    q = deque()
    for i in range(N):
        for j in range(M):
            if board[i][j] == 'R':
                q.append((i, j, 0))
                dist[i][j] = 0
    while q:
        x, y, c = q.popleft()
        if board[x][y] == 'G':
            return c
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            nx, ny = x, y
            while True:
                nx += dx
                ny += dy
                if nx < 0 or nx >= N or ny < 0 or ny >= M or board[nx][ny] == 'D':
                    nx -= dx
                    ny -= dy
                    break
            if dist[nx][ny] > c + 1:
                dist[nx][ny] = c + 1
                q.append((nx, ny, c + 1))
    return -1
