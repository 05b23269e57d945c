from collections import deque

def solution(board):
    R, C = len(board), len(board[0])
    sr, sc = divmod(''.join(board).find('R'), C)
    been = [[False] * C] * R
    been[sr][sc] = True
    queue = deque([(sr, sc, 0)])
    while queue:
        row, col, moves = queue.popleft()
        if board[row][col] == 'G':
            return moves
        for dr, dc in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            r, c = row, col
            while 0 <= r + dr < R and 0 <= c + dc < C and board[r + dr][c + dc] != 'D':
                r, c = r + dr, c + dc
            if not been[r][c]:
                been[r][c] = True
                queue.append((r, c, moves + 1))
    return -1
