from collections import deque

KEY = {c: 1 << i for i, c in enumerate("abcdef")}
DOOR = {c: 1 << i for i, c in enumerate("ABCDEF")}

def bfs(sr, sc):
    seen = set()
    queue = deque([(sr, sc, 0, 0)])
    while queue:
        r, c, mask, dist = queue.popleft()
        seen.add((r, c, mask))
        if board[r][c] == "1":
            return dist
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < R and 0 <= nc < C and board[nr][nc] != "#":
                new = mask | KEY.get(board[nr][nc], 0)
                if not DOOR.get(board[nr][nc], 0) & ~mask and (nr, nc, new) not in seen:
                    queue.append((nr, nc, new, dist + 1))
    return -1

R, C = map(int, input().split())
board = [input() for _ in range(R)]
for row in range(R):
    if "0" in board[row]:
        print(bfs(row, board[row].index("0")))
