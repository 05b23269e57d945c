def solution(board):
    n, m = len(board), len(board[0])
    for i in range(n):
        for j in range(m):
            if board[i][j] == 'R':
                q = [(i, j)]
    count = {q[0]: 0}
    for x, y in q:
        if board[x][y] == 'G':
            return count[x, y]
        for dx, dy in zip([1, 0, -1, 0], [0, 1, 0, -1]):
            nx, ny = x, y
            while 0 <= nx + dx < m and 0 <= ny + dy < n and board[nx + dx][ny + dy] != 'D':
                nx += dx
                ny += dy
            if (nx, ny) not in count:
                count[nx, ny] = count[x, y] + 1
                q.append((nx, ny))
    return -1
