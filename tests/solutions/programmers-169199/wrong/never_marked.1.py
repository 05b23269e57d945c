from collections import deque

def solution(board):
    h, w = len(board), len(board[0])
    q = deque((i, j, 0) for i in range(h) for j in range(w) if board[i][j] == 'R')
    visited = set()
    while q:
        i, j, cnt = q.popleft()
        if board[i][j] == 'G':
            return cnt
        for di, dj in (0, 1), (0, -1), (1, 0), (-1, 0):
            a, b = i, j
            while 0 <= a + di < h and 0 <= b + dj < w and board[a + di][b + dj] != 'D':
                a, b = a + di, b + dj
            if (a, b) != (i, j) and (a, b) not in visited:
                q.append((a, b, cnt + 1))
    return -1
