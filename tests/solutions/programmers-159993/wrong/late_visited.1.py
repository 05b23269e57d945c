from collections import deque


def shortest(maps, origin, goal):
    done = [[False] * len(maps[0]) for _ in maps]
    q = deque([(i, line.index(origin), 0) for i, line in enumerate(maps) if origin in line])
    while q:
        x, y, cnt = q.popleft()
        done[x][y] = True
        if maps[x][y] == goal:
            return cnt
        for dx, dy in ((-1, 0), (0, 1), (1, 0), (0, -1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < len(maps) and 0 <= ny < len(maps[0]) and maps[nx][ny] != "X" and not done[nx][ny]:
                q.append((nx, ny, cnt + 1))
    return None


def solution(maps):
    legs = [shortest(maps, "S", "L"), shortest(maps, "L", "E")]
    return -1 if None in legs else sum(legs)
