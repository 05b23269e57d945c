from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    q = deque([divmod(''.join(maps).find('L'), m)])
    dist = {q[0]: 0}
    found = []
    while q:
        r, c = q.popleft()
        if maps[r][c] in 'SE':
            found.append(dist[r, c])
        for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
            if 0 <= y < n and 0 <= x < m and maps[y][x] != 'X' and (y, x) not in dist:
                dist[y, x] = dist[r, c] + 1
                q.append((y, x))
    print(sum(found) if len(found) == 2 else -1)
