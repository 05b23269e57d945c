import sys
w, h = map(int, sys.stdin.readline().split())
wall = [sys.stdin.readline() for _ in range(h)]
best = {(0, 0): 0}
buckets = [[] for _ in range(w + h + 2)]
buckets[0].append((0, 0))
for cost, bucket in enumerate(buckets[:-1]):
    while bucket:
        y, x = bucket.pop()
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < h and 0 <= nx < w and (ny, nx) not in best:
                best[ny, nx] = cost + int(wall[ny][nx])
                buckets[best[ny, nx]].append((ny, nx))
print(best[h - 1, w - 1])
