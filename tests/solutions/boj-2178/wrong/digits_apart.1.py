from collections import deque

N, M = map(int, input().split())
matrix = []
for _ in range(N):
    matrix.append(list(map(int, input().split())))

result = [[0] * M for _ in range(N)]
result[0][0] = 1
que = deque([[0, 0]])
while que:
    a, b = que.popleft()
    for da, db in [[0, 1], [1, 0], [0, -1], [-1, 0]]:
        na, nb = a + da, b + db
        if 0 <= na < N and 0 <= nb < M and matrix[na][nb] == 1 and result[na][nb] == 0:
            result[na][nb] = result[a][b] + 1
            que.append([na, nb])
print(result[N - 1][M - 1])
