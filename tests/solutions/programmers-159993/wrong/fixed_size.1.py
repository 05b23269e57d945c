def solution(maps):
    answer = 0
    for source, target in (("S", "L"), ("L", "E")):
        q = [(r, row.find(source), 0) for r, row in enumerate(maps) if source in row]
        seen = []
        while q and maps[q[0][0]][q[0][1]] != target:
            r, c, d = q.pop(0)
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < 5 and 0 <= nc < 5 and maps[nr][nc] != "X" and (nr, nc) not in seen:
                    seen.append((nr, nc))
                    q.append((nr, nc, d + 1))
        if not q:
            return -1
        answer += q[0][2]
    return answer
