from collections import deque

MOVES = [(1, 0), (0, 1), (0, -1)]

def solution(maps):
    board = [[0] * len(line) for line in maps]
    board[0][0] = 1
    q = deque([(0, 0)])
    while q:
        row, col = q.popleft()
        for a, b in MOVES:
            r, c = row + a, col + b
            if r in range(len(maps)) and c in range(len(maps[0])) and maps[r][c] and not board[r][c]:
                board[r][c] = board[row][col] + 1
                q.append((r, c))
    return board[-1][-1] or -1
