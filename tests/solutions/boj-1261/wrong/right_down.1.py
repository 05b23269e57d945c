import sys

m, n = map(int, sys.stdin.readline().split())
room = [sys.stdin.readline().strip() for _ in range(n)]
INF = int(1e9)
dp = [[INF] * (m + 1) for _ in range(n + 1)]

for i in range(1, n + 1):
    for j in range(1, m + 1):
        if i == 1 and j == 1:
            dp[i][j] = 0
        else:
            dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + int(room[i - 1][j - 1])

print(dp[n][m])
