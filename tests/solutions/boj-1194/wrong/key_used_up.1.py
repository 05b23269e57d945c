from collections import deque

def main():
    n, m = map(int, input().split())
    a = [input() for _ in range(n)]
    dist = [[[-1] * 64 for _ in range(m)] for _ in range(n)]
    x, y = divmod("".join(a).index("0"), m)
    dist[x][y][0] = 0
    q = deque([(x, y, 0)])
    while q:
        x, y, s = q.popleft()
        if a[x][y] == "1":
            return dist[x][y][s]
        for i, j in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
            if not (0 <= i < n and 0 <= j < m) or a[i][j] == "#":
                continue
            t = s
            if a[i][j].islower():
                t |= 1 << (ord(a[i][j]) - ord("a"))
            elif a[i][j].isupper():
                bit = 1 << (ord(a[i][j]) - ord("A"))
                if not t & bit:
                    continue
                t ^= bit
            if dist[i][j][t] == -1:
                dist[i][j][t] = dist[x][y][s] + 1
                q.append((i, j, t))
    return -1

if __name__ == "__main__":
    print(main())
