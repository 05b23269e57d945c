from collections import deque

def solution(maps):
    answer = 0
    N, M = len(maps), len(maps[0])
    q = deque([(0, 0)])
    maps[0][0] = 0
    while q:
        x, y = q.popleft()
        answer += 1
        if x == N - 1 and y == M - 1:
            return answer
        for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
            if 0 <= x + dx < N and 0 <= y + dy < M and maps[x + dx][y + dy]:
                maps[x + dx][y + dy] = 0
                q.append((x + dx, y + dy))
    return -1
