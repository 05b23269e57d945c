def solution(maps):
    def bfs(s, t):
        queue = [(i, j, 0) for i in range(len(maps)) for j in range(len(maps[i])) if maps[i][j] == s]
        been = {}
        for i, j, k in queue:
            if maps[i][j] == t:
                return k
            for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if min(a, b) >= 0 and a < len(maps) and b < len(maps[0]) and maps[a][b] != "X" and (a, b) not in been:
                    been[a, b] = True
                    queue.append((a, b, k + 1))

    return bfs("S", "L") + bfs("L", "E")
