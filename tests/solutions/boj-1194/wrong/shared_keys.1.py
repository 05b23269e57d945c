from collections import deque

N, M = map(int, input().split())
board = [input() for _ in range(N)]
sr, sc = next((r, board[r].find("0")) for r in range(N) if "0" in board[r])
q = deque([(sr, sc, set(), 0)])
visited = {(sr, sc, frozenset())}
answer = -1
while q:
    r, c, keys, dist = q.popleft()
    if board[r][c] == "1":
        answer = dist
        break
    for nr, nc in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)):
        if nr < 0 or nr >= N or nc < 0 or nc >= M:
            continue
        cell = board[nr][nc]
        if cell == "#" or (cell.isupper() and cell.lower() not in keys):
            continue
        if cell.islower():
            keys.add(cell)
        if (nr, nc, frozenset(keys)) not in visited:
            visited.add((nr, nc, frozenset(keys)))
            q.append((nr, nc, keys, dist + 1))
print(answer)
