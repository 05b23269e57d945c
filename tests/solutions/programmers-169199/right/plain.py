from collections import deque


def solution(board):
    n, m = len(board), len(board[0])
    start = divmod("".join(board).index("R"), m)
    dist = {start: 0}
    q = deque([start])
    while q:
        r, c = q.popleft()
        if board[r][c] == "G":
            return dist[r, c]
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nr, nc = r, c
            while 0 <= nr + dr < n and 0 <= nc + dc < m and board[nr + dr][nc + dc] != "D":
                nr += dr
                nc += dc
            if (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                q.append((nr, nc))
    return -1
