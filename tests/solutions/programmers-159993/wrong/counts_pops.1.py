from collections import deque

def travel(maps, start, end):
    q = deque((i, s.find(start)) for i, s in enumerate(maps) if start in s)
    visited = set(q)
    time = 0
    while q:
        i, j = q.popleft()
        if maps[i][j] == end:
            return time
        time += 1
        for a, b in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
            if 0 <= a < len(maps) and 0 <= b < len(maps[0]) and maps[a][b] != 'X' and (a, b) not in visited:
                visited.add((a, b))
                q.append((a, b))
    return -1

def solution(maps):
    times = travel(maps, 'S', 'L'), travel(maps, 'L', 'E')
    return -1 if min(times) < 0 else sum(times)
