def solution(maps):
    grid = {(y, x): ch for y, line in enumerate(maps) for x, ch in enumerate(line)}
    answer = 0
    for begin, end in ("SL", "LE"):
        level = {p for p in grid if grid[p] == begin}
        done = set(level)
        while not any(grid[p] == end for p in level):
            around = {(y + dy, x + dx) for y, x in level for dy, dx in ((1, 0), (-1, 0), (0, 1), (0, -1))}
            level = {p for p in around - done if grid.get(p) in ("O", "L", "E")}
            if not level:
                return -1
            done |= level
            answer += 1
    return answer
