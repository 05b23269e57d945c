from collections import deque

def solution(board):
    H, W = len(board), len(board[0])
    y, x = divmod(''.join(board).index('R'), W)
    dq = deque([(y, x, 0)])
    stopped = {(y, x)}
    while dq:
        y, x, c = dq.popleft()
        if board[y][x] == 'G':
            return c
        for vy, vx in [(0, -1), (0, 1), (1, 0), (-1, 0)]:
            ty, tx = y + vy, x + vx
            while 0 <= ty < H and 0 <= tx < W and board[ty][tx] in '.G':
                ty, tx = ty + vy, tx + vx
            end = (ty - vy, tx - vx)
            if end not in stopped:
                stopped.add(end)
                dq.append((*end, c + 1))
    return -1
