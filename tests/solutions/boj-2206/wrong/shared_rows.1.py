from collections import deque

R, C = map(int, input().split())
area = [input() for _ in range(R)]
visited = [[[False, False] for _ in range(C)]] * R
visited[0][0][0] = True
dq = deque([(0, 0, 0, 1)])
ans = -1
while dq:
    r, c, crash, dist = dq.popleft()
    if (r, c) == (R - 1, C - 1):
        ans = dist
        break
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        nr, nc = r + dr, c + dc
        if not (0 <= nr < R and 0 <= nc < C):
            continue
        total = crash + int(area[nr][nc])
        if total < 2 and not visited[nr][nc][total]:
            visited[nr][nc][total] = True
            dq.append((nr, nc, total, dist + 1))
print(ans)
