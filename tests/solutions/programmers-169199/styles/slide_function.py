def solution(board):
    R, C = len(board), len(board[0])

    def slide(x, y, dx, dy):
        while 0 <= x + dx < C and 0 <= y + dy < R and board[y + dy][x + dx] != 'D':
            x, y = x + dx, y + dy
        return x, y

    start = next((x, y) for y in range(R) for x in range(C) if board[y][x] == 'R')
    visited = [start]
    queue = [{"at": start, "moves": 0}]
    while queue:
        now = queue[0]
        del queue[0]
        if board[now["at"][1]][now["at"][0]] == 'G':
            return now["moves"]
        for d in (1, 0), (-1, 0), (0, 1), (0, -1):
            stop = slide(*now["at"], *d)
            if stop not in visited:
                visited.append(stop)
                queue.append({"at": stop, "moves": now["moves"] + 1})
    return -1
