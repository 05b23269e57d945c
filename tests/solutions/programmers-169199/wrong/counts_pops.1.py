from collections import deque

def solution(board):
    def blocked(r, c):
        return r < 0 or c < 0 or r >= len(board) or c >= len(board[0]) or board[r][c] == 'D'

    q = deque([divmod(''.join(board).index('R'), len(board[0]))])
    visited = set(q)
    answer = 0
    while q:
        pos = q.popleft()
        if board[pos[0]][pos[1]] == 'G':
            return answer
        answer += 1
        for a, b in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            r, c = pos
            while not blocked(r + a, c + b):
                r, c = r + a, c + b
            if (r, c) not in visited:
                visited.add((r, c))
                q.append((r, c))
    return -1
