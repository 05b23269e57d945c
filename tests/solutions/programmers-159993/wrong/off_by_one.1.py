from collections import deque


def count(maps, begin, finish):
    visited = [[0] * len(row) for row in maps]
    y, x = divmod("".join(maps).find(begin), len(maps[0]))
    visited[y][x] = 1
    dq = deque([[y, x]])
    while dq:
        y, x = dq.popleft()
        if maps[y][x] == finish:
            return visited[y][x]
        for v, u in [y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]:
            if len(maps) > v >= 0 <= u < len(maps[0]) and visited[v][u] == 0 and maps[v][u] != "X":
                visited[v][u] = visited[y][x] + 1
                dq.append([v, u])
    return 0


def solution(maps):
    legs = count(maps, "S", "L"), count(maps, "L", "E")
    return sum(legs) if all(legs) else -1
