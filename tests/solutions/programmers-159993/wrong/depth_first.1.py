def solution(maps):
    total = 0
    for here, there in zip("SL", "LE"):
        stack = [(*divmod("".join(maps).index(here), len(maps[0])), 0)]
        marked = {stack[0][:2]}
        while stack:
            r, c, cost = stack.pop()
            if maps[r][c] == there:
                total += cost
                break
            for r2, c2 in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= r2 < len(maps) and 0 <= c2 < len(maps[0]) and maps[r2][c2] != "X" and (r2, c2) not in marked:
                    marked.add((r2, c2))
                    stack.append((r2, c2, cost + 1))
        else:
            return -1
    return total
