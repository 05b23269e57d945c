import sys
sys.setrecursionlimit(100000)

def solution(board):
    seen = set()

    def go(y, x, depth):
        if board[y][x] == 'G':
            return depth
        seen.add((y, x))
        for dy, dx in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            ny, nx = y, x
            while 0 <= ny + dy < len(board) and 0 <= nx + dx < len(board[0]) and board[ny + dy][nx + dx] != 'D':
                ny += dy
                nx += dx
            if (ny, nx) not in seen:
                result = go(ny, nx, depth + 1)
                if result != -1:
                    return result
        return -1

    for y, line in enumerate(board):
        if 'R' in line:
            return go(y, line.index('R'), 0)
