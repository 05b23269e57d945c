from collections import deque

def solution(board):
    n, m = len(board), len(board[0])
    first = next((i, s.index('R')) for i, s in enumerate(board) if 'R' in s)
    q = deque([(first, 0)])
    seen = {first}
    while q:
        here, turns = q.popleft()
        for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            i, j = here
            while 0 <= i + di < n and 0 <= j + dj < m and board[i + di][j + dj] != 'D':
                i += di
                j += dj
                if board[i][j] == 'G':
                    return turns + 1
            if (i, j) not in seen:
                seen.add((i, j))
                q.append(((i, j), turns + 1))
    return -1
