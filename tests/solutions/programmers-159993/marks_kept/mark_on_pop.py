def solution(maps):
    visited = set()
    total = 0
    for a, b in "SL", "LE":
        q = [(divmod("".join(maps).index(a), len(maps[0])), 0)]
        while q:
            (r, c), d = q.pop(0)
            if maps[r][c] == b:
                total += d
                break
            if (r, c) in visited:
                continue
            visited.add((r, c))
            for p in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
                if 0 <= p[0] < len(maps) and 0 <= p[1] < len(maps[0]) and maps[p[0]][p[1]] != 'X':
                    q.append((p, d + 1))
        else:
            return -1
    return total
