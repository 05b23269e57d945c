from collections import deque

def solution(maps):
    height, width = len(maps), len(maps[0])
    distance = [[-1] * width for _ in range(height)]
    distance[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        y, x = queue.popleft()
        for dy, dx in [(0, -1), (-1, 0), (0, 1), (1, 0)]:
            ny, nx = y + dy, x + dx
            if 0 <= ny < height and 0 <= nx < width and maps[ny][nx] and distance[ny][nx] < 0:
                distance[ny][nx] = distance[y][x] + 1
                queue.append((ny, nx))
    return distance[-1][-1]
