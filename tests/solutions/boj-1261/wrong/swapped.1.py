import heapq
import sys
input = sys.stdin.readline

n, m = map(int, input().split())
miro = [list(map(int, input().strip())) for _ in range(n)]
distance = [[float("inf")] * m for _ in range(n)]
distance[0][0] = 0
q = [(0, 0, 0)]
while q:
    d, x, y = heapq.heappop(q)
    for nx, ny in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
        if 0 <= nx < n and 0 <= ny < m and d + miro[nx][ny] < distance[nx][ny]:
            distance[nx][ny] = d + miro[nx][ny]
            heapq.heappush(q, (distance[nx][ny], nx, ny))
print(distance[n - 1][m - 1])
