def solution(maps):
    unseen = {(r, c) for r in range(len(maps)) for c in range(len(maps[0])) if maps[r][c] != "X"}
    marks = {maps[r][c]: (r, c) for r, c in unseen}

    def flood(source):
        dist, order = {source: 0}, [source]
        for r, c in order:
            for near in unseen & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}:
                unseen.remove(near)
                dist[near] = dist[r, c] + 1
                order.append(near)
        return dist

    try:
        return flood(marks["S"])[marks["L"]] + flood(marks["L"])[marks["E"]]
    except KeyError:
        return -1
