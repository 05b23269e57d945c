from collections import deque
N, M = map(int, input().split())
A = [[0] * 102 for _ in range(102)]
D = [[0] * 102 for _ in range(102)]
for y in range(1, N + 1):
    s = input()
    for x in range(1, M + 1):
        A[x][y] = int(s[x - 1])
Q = deque()
push, pop = Q.append, Q.popleft
push((1, 1))
D[1][1] = 1
while Q:
    x, y = pop()
    for dx, dy in zip((1, -1, 0, 0), (0, 0, 1, -1)):
        if A[x + dx][y + dy] and not D[x + dx][y + dy]:
            D[x + dx][y + dy] = D[x][y] + 1
            push((x + dx, y + dy))
print(D[M][N])
