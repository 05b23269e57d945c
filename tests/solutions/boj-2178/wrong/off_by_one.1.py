import sys
from collections import deque

read = sys.stdin.readline
n, m = map(int, read().split())
road = [read().strip() for _ in range(n)]
cost = [[-1] * m for _ in range(n)]
cost[0][0] = 0
q = deque([(0, 0)])
while q:
    y, x = q.popleft()
    for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        if 0 <= y + dy < n and 0 <= x + dx < m:
            if road[y + dy][x + dx] == "1" and cost[y + dy][x + dx] < 0:
                cost[y + dy][x + dx] = cost[y][x] + 1
                q.append((y + dy, x + dx))
print(cost[-1][-1])
