def solution(maps):
    visited = [[False] * len(maps[0]) for _ in maps]
    def dfs(r, c, goal, d):
        if not (0 <= r < len(maps) and 0 <= c < len(maps[0])) or maps[r][c] == 'X':
            return -1
        if maps[r][c] == goal:
            return d
        if visited[r][c]:
            return -1
        visited[r][c] = True
        for a, b in (r+1,c),(r-1,c),(r,c+1),(r,c-1):
            x = dfs(a, b, goal, d + 1)
            if x >= 0:
                return x
        return -1
    S, L = (divmod("".join(maps).index(c), len(maps[0])) for c in "SL")
    x, y = dfs(*S, 'L', 0), dfs(*L, 'E', 0)
    return -1 if x < 0 or y < 0 else x + y
