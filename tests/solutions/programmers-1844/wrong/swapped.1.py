from collections import deque

def solution(maps):
    n = len(maps[0])
    m = len(maps)
    seen = {(0, 0)}
    q = deque([(0, 0, 1)])
    while q:
        x, y, step = q.popleft()
        if x == n - 1 and y == m - 1:
            return step
        for nx, ny in [(x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)]:
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] == 1 and (nx, ny) not in seen:
                seen.add((nx, ny))
                q.append((nx, ny, step + 1))
    return -1
