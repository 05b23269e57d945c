from collections import deque

class State:
    __slots__ = ("keys", "count", "r", "c")

    def __init__(self, keys, count, r, c):
        self.keys, self.count, self.r, self.c = keys, count, r, c

def main():
    n, m = map(int, input().split())
    maze = [input() for _ in range(n)]
    had = [[set() for _ in range(m)] for _ in range(n)]
    q = deque(State("", 0, r, row.index("0")) for r, row in enumerate(maze) if "0" in row)
    while q:
        s = q.popleft()
        if maze[s.r][s.c] == "1":
            return s.count
        for r, c in (s.r, s.c + 1), (s.r, s.c - 1), (s.r + 1, s.c), (s.r - 1, s.c):
            ch = maze[r][c] if 0 <= r < n and 0 <= c < m else "#"
            if ch == "#" or ch.isupper() and ch.lower() not in s.keys:
                continue
            keys = "".join(sorted({*s.keys, ch})) if ch.islower() else s.keys
            if keys not in had[r][c]:
                had[r][c].add(keys)
                q.append(State(keys, s.count + 1, r, c))
    return -1

print(main())
