from collections import deque

def solution(board):
    N = len(board)
    best = [[[10 ** 9] * 4 for _ in range(N)] for _ in range(N)]
    q = deque([(0, 0, 1, 0), (0, 0, 3, 0)])
    while q:
        r, c, way, won = q.popleft()
        best[r][c][way] = min(best[r][c][way], won)
        for k, (dr, dc) in enumerate(((-1, 0), (1, 0), (0, -1), (0, 1))):
            nr, nc = r + dr, c + dc
            if 0 <= nr < N and 0 <= nc < N and board[nr][nc] == 0:
                new = won + (100 if k == way else 600)
                if new < best[nr][nc][k]:
                    q.append((nr, nc, k, new))
    return min(best[-1][-1])
