from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
waiting = deque((r, c, frozenset()) for r in range(rows) for c in range(cols) if grid[r][c] == "0")
known = set(waiting)
moves = 0
while waiting:
    r, c, ring = waiting.popleft()
    if grid[r][c] == "1":
        break
    moves += 1
    for y, x in [(r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1)]:
        if 0 <= y < rows and 0 <= x < cols:
            here = grid[y][x]
            if here in ".01abcdef" or here in ring:
                item = (y, x, ring | {here.upper()} if here.islower() else ring)
                if item not in known:
                    known.add(item)
                    waiting.append(item)
else:
    moves = -1
print(moves)
