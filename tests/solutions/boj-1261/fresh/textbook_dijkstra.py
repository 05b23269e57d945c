from heapq import heappush, heappop
import sys
INF = sys.maxsize

def dijkstra():
    hq = []
    heappush(hq, [0, 1, 1])
    distance[1][1] = 0
    while hq:
        cnt, a, b = heappop(hq)
        if distance[a][b] < cnt:
            continue
        for k in range(4):
            x, y = a + dx[k], b + dy[k]
            if 1 <= x <= n and 1 <= y <= m and cnt + s[x][y] < distance[x][y]:
                distance[x][y] = cnt + s[x][y]
                heappush(hq, [distance[x][y], x, y])

m, n = map(int, input().split())
s = [[]] + [[0] + [int(ch) for ch in input()] for _ in range(n)]
distance = [[INF] * (m + 1) for _ in range(n + 1)]
dx = [1, -1, 0, 0]
dy = [0, 0, -1, 1]
dijkstra()
print(distance[n][m])
