n, m = map(int, input().split())
maze = [input() for _ in range(n)]
todo = [(i, row.index("0"), "") for i, row in enumerate(maze) if "0" in row]
dist = {todo[0]: 0}
ends = []
while todo:
    state = todo.pop()
    i, j, keys = state
    if maze[i][j] == "1":
        ends.append(dist[state])
        continue
    for a, b in [(i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)]:
        if not (0 <= a < n and 0 <= b < m):
            continue
        tile = maze[a][b]
        if tile == "#" or (tile.isupper() and tile.lower() not in keys):
            continue
        nxt = (a, b, "".join(sorted(set(keys + tile))) if tile.islower() else keys)
        if nxt not in dist:
            dist[nxt] = dist[state] + 1
            todo.append(nxt)
print(min(ends) if ends else -1)
