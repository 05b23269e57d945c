from collections import deque

N, M = map(int, input().split())
field = [input().strip() for _ in range(N)]
steps = {(0, 0): 1}
Q = deque([(0, 0)])
while Q:
    x, y = Q.popleft()
    for dx, dy in zip([0, 0, 1, -1], [1, -1, 0, 0]):
        nx = x + dx
        ny = y + dy
        if 0 <= nx < M and 0 <= ny < N and field[nx][ny] == "1" and (nx, ny) not in steps:
            steps[nx, ny] = steps[x, y] + 1
            Q.append((nx, ny))
print(steps[N - 1, M - 1])
