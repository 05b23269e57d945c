from collections import deque

def escape(n, m, maze):
    r, c = divmod("".join(maze).index("0"), m)
    seen = {(r, c, 0)}
    queue = deque([(r, c, 0, 0)])
    while queue:
        r, c, keys, moves = queue.popleft()
        if maze[r][c] == "1":
            return moves
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            cell = maze[nr][nc]
            if cell == "#" or (cell in "ABCDEF" and not keys >> (ord(cell) - 65) & 1):
                continue
            held = keys | 1 << (ord(cell) - 97) if cell in "abcdef" else keys
            if (nr, nc, held) not in seen:
                seen.add((nr, nc, held))
                queue.append((nr, nc, held, moves + 1))
    return -1

n, m = map(int, input().split())
print(escape(n, m, [input() for _ in range(n)]))
