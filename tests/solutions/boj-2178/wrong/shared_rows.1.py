from collections import deque

h, w = map(int, input().split())
miro = [list(input()) for _ in range(h)]
check = [[False] * w] * h
check[0][0] = True
dq = deque([(0, 0, 1)])
answer = 0
while dq:
    y, x, k = dq.popleft()
    if y == h - 1 and x == w - 1:
        answer = k
    for yy, xx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        if 0 <= yy < h and 0 <= xx < w and miro[yy][xx] == "1" and not check[yy][xx]:
            check[yy][xx] = True
            dq.append((yy, xx, k + 1))
print(answer)
