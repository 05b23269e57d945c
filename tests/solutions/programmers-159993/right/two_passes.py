from collections import deque


def bfs(maps, start, goal):
    n, m = len(maps), len(maps[0])
    dist = [[-1] * m for _ in range(n)]
    queue = deque()
    for i in range(n):
        if start in maps[i]:
            queue.append((i, maps[i].index(start)))
            dist[i][maps[i].index(start)] = 0
    while queue:
        x, y = queue.popleft()
        if maps[x][y] == goal:
            return dist[x][y]
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] != "X" and dist[nx][ny] < 0:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
    return -1


def solution(maps):
    first, second = bfs(maps, "S", "L"), bfs(maps, "L", "E")
    return -1 if first < 0 or second < 0 else first + second


if __name__ == "__main__":
    print(solution(input().split()))
