import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
maps = [input().rstrip() for _ in range(n)]
q = deque([(y, x, 0, 0) for y in range(n) for x in range(m) if maps[y][x] == "0"])
visit = set()
while q:
    y, x, key, move = q.popleft()
    for ny, nx in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]:
        if 0 <= ny < n and 0 <= nx < m:
            c = maps[ny][nx]
            if c == "1":
                print(move + 1)
                sys.exit()
            elif c in "abcdef":
                nkey = key | (1 << (ord(c) - 97))
            elif c == "." or (c in "ABCDEF" and key & (1 << (ord(c) - 65))):
                nkey = key
            else:
                continue
            if (ny, nx, nkey) not in visit:
                visit.add((ny, nx, nkey))
                q.append((ny, nx, nkey, move + 1))
print(-1)
