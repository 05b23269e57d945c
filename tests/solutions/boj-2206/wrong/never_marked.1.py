from collections import deque

def search():
    visited = set()
    q = deque([(0, 0, 0, 1)])
    while q:
        y, x, used, t = q.popleft()
        if y == N - 1 and x == M - 1:
            return t
        for ny, nx in ((y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)):
            if 0 <= ny < N and 0 <= nx < M:
                k = used + wall[ny][nx]
                if k <= 1 and (ny, nx, k) not in visited:
                    q.append((ny, nx, k, t + 1))
    return -1

N, M = map(int, input().split())
wall = [list(map(int, input())) for _ in range(N)]
print(search())
