from collections import deque

w, h = map(int, input().split())
a = [input() for _ in range(h)]
cnt = [[-1] * w] * h
cnt[0][0] = 0
d = deque([(0, 0)])
while d:
    y, x = d.popleft()
    for j, i in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
        if 0 <= j < h and 0 <= i < w and cnt[j][i] < 0:
            if a[j][i] == "0":
                cnt[j][i] = cnt[y][x]
                d.appendleft((j, i))
            else:
                cnt[j][i] = cnt[y][x] + 1
                d.append((j, i))
print(cnt[h - 1][w - 1])
