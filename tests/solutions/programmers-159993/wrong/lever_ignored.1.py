from collections import deque


def solution(maps):
    board = [list(row) for row in maps]
    q = deque((i, row.index("S"), 0) for i, row in enumerate(maps) if "S" in row)
    while q:
        i, j, seconds = q.popleft()
        for ni, nj in ((i - 1, j), (i, j - 1), (i, j + 1), (i + 1, j)):
            if ni in range(len(board)) and nj in range(len(board[0])):
                if board[ni][nj] == "E":
                    return seconds + 1
                if board[ni][nj] in "OL":
                    board[ni][nj] = "X"
                    q.append((ni, nj, seconds + 1))
    return -1
