def solution(maps):
    def best(r, c, goal, path):
        if not (0 <= r < len(maps) and 0 <= c < len(maps[0])) or maps[r][c] == "X" or (r, c) in path:
            return 10**9
        if maps[r][c] == goal:
            return len(path)
        path.add((r, c))
        result = min([best(y, x, goal, path) for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))])
        path.remove((r, c))
        return result

    s, l = (divmod("".join(maps).index(mark), len(maps[0])) for mark in "SL")
    answer = best(*s, "L", set()) + best(*l, "E", set())
    return answer if answer < 10**9 else -1
