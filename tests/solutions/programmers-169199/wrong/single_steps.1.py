from collections import deque

def solution(board):
    rows, cols = len(board), len(board[0])
    dist = [[0 if ch == 'R' else -1 for ch in line] for line in board]
    q = deque((r, c) for r in range(rows) for c in range(cols) if dist[r][c] == 0)
    while q:
        r, c = q.popleft()
        if board[r][c] == 'G':
            return dist[r][c]
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < rows and 0 <= nc < cols and board[nr][nc] != 'D' and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
    return -1
