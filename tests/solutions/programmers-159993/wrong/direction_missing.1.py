dr = [1, 0, 0, -1]
dc = [0, 1, -1, 0]

def solution(maps):
    cell = {(r, c): ch for r, line in enumerate(maps) for c, ch in enumerate(line) if ch != 'X'}
    at = {ch: p for p, ch in cell.items()}
    answer = 0
    for a, b in ('SL', 'LE'):
        dist = {at[a]: 0}
        order = [at[a]]
        for r, c in order:
            for i in range(3):
                p = (r + dr[i], c + dc[i])
                if p in cell and p not in dist:
                    dist[p] = dist[r, c] + 1
                    order.append(p)
        if at[b] not in dist:
            return -1
        answer += dist[at[b]]
    return answer
