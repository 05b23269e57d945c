from collections import deque
n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]
check = [[[-1] * m for _ in range(n)] for _ in range(64)]
q = deque()
for i in range(n):
    for j in range(m):
        if board[i][j] == '0':
            board[i][j] = '.'
            check[0][i][j] = 0
            q.append((0, i, j))
answer = -1
while q and answer < 0:
    key, x, y = q.popleft()
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if not (0 <= nx < n and 0 <= ny < m) or board[nx][ny] == '#':
            continue
        c, nkey = board[nx][ny], key
        if c.islower():
            nkey |= 1 << ord(c) - 97
        if c.isupper() and not key & 1 << ord(c) - 65 or check[nkey][nx][ny] >= 0:
            continue
        check[nkey][nx][ny] = check[key][x][y] + 1
        if c == '1':
            answer = check[nkey][nx][ny]
        q.append((nkey, nx, ny))
print(answer)
