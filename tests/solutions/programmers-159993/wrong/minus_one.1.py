def distance(maps, a, b):
    free = {(i, j) for i, row in enumerate(maps) for j, ch in enumerate(row) if ch != "X"}
    front = {(i, j) for i, j in free if maps[i][j] == a}
    for steps in range(len(free)):
        if b in [maps[i][j] for i, j in front]:
            return steps
        free -= front
        front = free & {p for i, j in front for p in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1))}
    return -1


def solution(maps):
    return distance(maps, "S", "L") + distance(maps, "L", "E")
