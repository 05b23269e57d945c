import sys
from collections import deque

def solution():
    n, m = map(int, sys.stdin.readline().split())
    table = [sys.stdin.readline()[:-1] for _ in range(n)]
    mark = [[[False] * m for _ in range(n)] for _ in range(2)]
    mark[0][0][0] = True
    q = deque([(1, 0, 0, 0)])
    while q:
        cnt, k, y, x = q.popleft()
        for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
            if ny == n - 1 and nx == m - 1:
                return cnt + 1
            if 0 <= ny < n and 0 <= nx < m:
                nk = k + 1 if table[ny][nx] == "1" else k
                if nk < 2 and not mark[nk][ny][nx]:
                    mark[nk][ny][nx] = True
                    q.append((cnt + 1, nk, ny, nx))
    return -1

print(solution())
