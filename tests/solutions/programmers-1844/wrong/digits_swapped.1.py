from collections import deque

def solution(maps):
    n, m = len(maps), len(maps[0])
    visit = {(0, 0): 1}
    q = deque(visit)
    while q:
        a, b = q.popleft()
        for p in [(a + 1, b), (a, b + 1), (a - 1, b), (a, b - 1)]:
            if p[0] < 0 or p[0] >= n or p[1] < 0 or p[1] >= m:
                continue
            if maps[p[0]][p[1]] == 1 or p in visit:
                continue
            visit[p] = visit[a, b] + 1
            q.append(p)
    return visit.get((n - 1, m - 1), -1)
