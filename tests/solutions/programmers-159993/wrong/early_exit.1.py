from collections import deque


def solution(maps):
    sr = [("S" in row) for row in maps].index(True)
    queue = deque([(sr, maps[sr].index("S"), 0)])
    visited = {queue[0][:2]}
    while queue:
        r, c, t = queue.popleft()
        if maps[r][c] == "E":
            return t
        if maps[r][c] == "L":
            queue.clear()
            visited = {(r, c)}
        for p in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
            if -1 < p[0] < len(maps) and -1 < p[1] < len(maps[0]) and maps[p[0]][p[1]] != "X" and p not in visited:
                visited.add(p)
                queue.append((*p, t + 1))
    return -1
