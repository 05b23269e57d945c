from collections import deque

def solution(board):
    n = len(board)
    moves = [(0, 1), (1, 0), (-1, 0)]
    price = {(0, 0, m): 0 for m in moves}
    q = deque(price)
    while q:
        state = q.popleft()
        for m in moves:
            r, c = state[0] + m[0], state[1] + m[1]
            if 0 <= r < n and 0 <= c < n and board[r][c] == 0:
                p = price[state] + (100 if m == state[2] else 600)
                if p < price.get((r, c, m), 999999):
                    price[r, c, m] = p
                    q.append((r, c, m))
    return min(price.get((n - 1, n - 1, m), 999999) for m in moves)
