from collections import deque
def solution(maps):
    g = [list(r) for r in maps]
    S, L, E = (divmod("".join(maps).index(c), len(maps[0])) for c in "SLE")
    def bfs(s, e):
        q = deque([(s[0], s[1], 0)])
        while q:
            i, j, t = q.popleft()
            if (i, j) == e:
                return t
            for a, b in (i+1,j),(i-1,j),(i,j+1),(i,j-1):
                if 0 <= a < len(g) and 0 <= b < len(g[0]) and g[a][b] != 'X':
                    g[a][b] = 'X'
                    q.append((a, b, t + 1))
        return -1
    x, y = bfs(S, L), bfs(L, E)
    return -1 if x < 0 or y < 0 else x + y
