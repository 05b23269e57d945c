from collections import deque


def solution(maps):
    def walk(source, target, blocked):
        r = next(i for i, row in enumerate(maps) if source in row)
        queue, seen = deque([(r, maps[r].find(source), 0)]), set()
        while queue:
            r, c, time = queue.popleft()
            if not (0 <= r < len(maps) and 0 <= c < len(maps[0])) or (r, c) in seen or maps[r][c] in blocked:
                continue
            if maps[r][c] == target:
                return time
            seen.add((r, c))
            queue.extend((r + a, c + b, time + 1) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))

    to_lever, to_exit = walk("S", "L", "XE"), walk("L", "E", "X")
    return to_lever + to_exit if to_lever and to_exit else -1
