def solution(board):
    last = len(board) - 1
    stack = [(0, 0, '', 0)]
    seen = set()
    costs = []
    while stack:
        i, j, prev, cost = stack.pop()
        if i == j == last:
            costs.append(cost)
            continue
        for name, a, b in ('U', i - 1, j), ('L', i, j - 1), ('D', i + 1, j), ('R', i, j + 1):
            if 0 <= a <= last and 0 <= b <= last and board[a][b] == 0 and (a, b, name) not in seen:
                seen.add((a, b, name))
                stack.append((a, b, name, cost + (100 if prev in ('', name) else 600)))
    return min(costs)
