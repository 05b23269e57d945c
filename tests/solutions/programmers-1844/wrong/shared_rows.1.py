from collections import deque

def solution(maps):
    rows, cols = len(maps), len(maps[0])
    check = [[0] * cols] * rows
    check[0][0] = 1
    dq = deque([(0, 0, 1)])
    while dq:
        i, j, d = dq.popleft()
        if i == rows - 1 and j == cols - 1:
            return d
        for a, b in zip([1, -1, 0, 0], [0, 0, 1, -1]):
            if 0 <= i + a < rows and 0 <= j + b < cols and maps[i + a][j + b] and not check[i + a][j + b]:
                check[i + a][j + b] = 1
                dq.append((i + a, j + b, d + 1))
    return -1
