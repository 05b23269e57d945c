from collections import deque

def slide(board, x, y, dx, dy):
    while 0 <= x < len(board) and 0 <= y < len(board[0]) and board[x][y] != 'D':
        x += dx
        y += dy
    return x - dx, y - dy

def solution(board):
    visited = [[False] * len(row) for row in board]
    q = deque([(i, row.find('R'), 0) for i, row in enumerate(board) if 'R' in row])
    while q:
        x, y, n = q.popleft()
        visited[x][y] = True
        if board[x][y] == 'G':
            return n
        for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            nx, ny = slide(board, x, y, dx, dy)
            if not visited[nx][ny]:
                q.append((nx, ny, n + 1))
    return -1
