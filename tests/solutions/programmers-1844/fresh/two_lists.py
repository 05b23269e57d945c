def solution(maps):
    xs, ys = [0], [0]
    check = []
    for row in maps:
        check.append([-1] * len(row))
    check[0][0] = 1
    while len(xs) > 0:
        x = xs.pop(0)
        y = ys.pop(0)
        for dx, dy in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
            if 0 <= x + dx < len(maps[0]) and 0 <= y + dy < len(maps):
                if maps[y + dy][x + dx] == 1 and check[y + dy][x + dx] == -1:
                    check[y + dy][x + dx] = check[y][x] + 1
                    xs.append(x + dx)
                    ys.append(y + dy)
    return check[-1][-1]
