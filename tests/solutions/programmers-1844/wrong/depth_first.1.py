def solution(maps):
    n, m = len(maps), len(maps[0])
    dist = {(0, 0): 1}
    todo = [(0, 0)]
    while todo:
        r, c = todo.pop()
        for dr, dc in ((-1, 0), (0, -1), (1, 0), (0, 1)):
            nr, nc = r + dr, c + dc
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            if maps[nr][nc] == 1 and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                todo.append((nr, nc))
    return dist.get((n - 1, m - 1), -1)
