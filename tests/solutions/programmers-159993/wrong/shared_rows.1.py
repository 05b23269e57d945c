from collections import deque

def solution(maps):
    h, w = len(maps), len(maps[0])

    def search(begin, target):
        y, x = divmod(''.join(maps).index(begin), w)
        seen = [[0] * w] * h
        seen[y][x] = 1
        q = deque([(y, x, 0)])
        while q:
            y, x, sec = q.popleft()
            if maps[y][x] == target:
                return sec
            for ny, nx in [(y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)]:
                if 0 <= ny < h and 0 <= nx < w and maps[ny][nx] != 'X' and not seen[ny][nx]:
                    seen[ny][nx] = 1
                    q.append((ny, nx, sec + 1))

    first, second = search('S', 'L'), search('L', 'E')
    return first + second if first and second else -1
