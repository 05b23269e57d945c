from collections import deque

dy = [-1, 1, 0, 0]
dx = [0, 0, 1, 1]

def solution(board):
    floor = {(y, x): ch for y, s in enumerate(board) for x, ch in enumerate(s) if ch != 'D'}
    cost = {p: 0 for p in floor if floor[p] == 'R'}
    q = deque(cost)
    while q:
        now = q.popleft()
        if floor[now] == 'G':
            return cost[now]
        for k in range(4):
            y, x = now
            while (y + dy[k], x + dx[k]) in floor:
                y, x = y + dy[k], x + dx[k]
            if (y, x) not in cost:
                cost[y, x] = cost[now] + 1
                q.append((y, x))
    return -1
