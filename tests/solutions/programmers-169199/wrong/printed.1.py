from collections import deque

def bfs(board, sx, sy):
    q = deque([(sx, sy, 0)])
    v = {(sx, sy)}
    while q:
        x, y, t = q.popleft()
        if board[y][x] == 'G':
            return t
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            px, py = x, y
            while 0 <= px + dx < len(board[0]) and 0 <= py + dy < len(board) and board[py + dy][px + dx] != 'D':
                px, py = px + dx, py + dy
            if (px, py) not in v:
                v.add((px, py))
                q.append((px, py, t + 1))
    return -1

def solution(board):
    for y in range(len(board)):
        if 'R' in board[y]:
            print(bfs(board, board[y].index('R'), y))
