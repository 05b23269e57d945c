def leg(rows, start, goal):
    rows = list(rows)
    todo = [(i, row.index(start), 0) for i, row in enumerate(rows) if start in row]
    head = 0
    while head < len(todo):
        i, j, t = todo[head]
        head += 1
        if i < 0 or j < 0 or i >= len(rows) or j >= len(rows[0]) or rows[i][j] == 'X':
            continue
        if rows[i][j] == goal:
            return t
        rows[i] = rows[i][:j] + 'X' + rows[i][j + 1:]
        todo += [(i + 1, j, t + 1), (i - 1, j, t + 1), (i, j + 1, t + 1), (i, j - 1, t + 1)]
    return -1

def solution(maps):
    a, b = leg(maps, 'S', 'L'), leg(maps, 'L', 'E')
    return a + b if a > 0 and b > 0 else -1
