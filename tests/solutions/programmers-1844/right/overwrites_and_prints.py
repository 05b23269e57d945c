dx = [0, 0, -1, 1]
dy = [-1, 1, 0, 0]

def solution(maps):
    todo = [[0, 0]]
    maps[0][0] = 2
    while todo:
        x, y = todo.pop(0)
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if nx < 0 or ny < 0 or nx >= len(maps[0]) or ny >= len(maps):
                continue
            if maps[ny][nx] == 1:
                maps[ny][nx] = maps[y][x] + 1
                todo.append([nx, ny])
    print("도착:", maps[-1][-1])
    return maps[-1][-1] - 1 if maps[-1][-1] > 1 else -1

print(solution([[1, 1, 0], [0, 1, 1]]))
