from collections import deque
def bfs(maps, s, goal, visited):
    q = deque()
    q.append(s)
    while q:
        x, y = q.popleft()
        for nx, ny in (x+1,y),(x-1,y),(x,y+1),(x,y-1):
            if 0 <= nx < len(maps) and 0 <= ny < len(maps[0]) and maps[nx][ny] != 'X' and visited[nx][ny] == 0:
                visited[nx][ny] = visited[x][y] + 1
                if maps[nx][ny] == goal:
                    return True
                q.append((nx, ny))
    return False
def solution(maps):
    m = len(maps[0])
    visited = [[0] * m for _ in maps]
    S, L, E = (divmod("".join(maps).index(c), m) for c in "SLE")
    if bfs(maps, S, 'L', visited) and bfs(maps, L, 'E', visited):
        return visited[E[0]][E[1]]
    return -1
