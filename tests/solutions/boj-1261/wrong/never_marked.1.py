import heapq

M, N = map(int, input().split())
graph = [list(map(int, input())) for _ in range(N)]
visited = [[False] * M for _ in range(N)]
heap = [(0, 0, 0)]
while heap:
    cost, x, y = heapq.heappop(heap)
    if x == N - 1 and y == M - 1:
        print(cost)
        break
    for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < N and 0 <= ny < M and not visited[nx][ny]:
            heapq.heappush(heap, (cost + graph[nx][ny], nx, ny))
