from collections import deque

H, W = map(int, input().split())
miro = [input() for _ in range(H)]
check = [[[0] * W] * H for _ in range(64)]
sy, sx = divmod("".join(miro).find("0"), W)
check[0][sy][sx] = 1
dq = deque([(sy, sx, 0, 0)])
result = -1
while dq:
    y, x, bits, t = dq.popleft()
    if miro[y][x] == "1":
        result = t
        break
    for ny, nx in ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x)):
        if ny in (-1, H) or nx in (-1, W):
            continue
        c, b = miro[ny][nx], bits
        if c in "abcdef":
            b |= 1 << "abcdef".index(c)
        if c == "#" or (c in "ABCDEF" and not b & (1 << "ABCDEF".index(c))):
            continue
        if not check[b][ny][nx]:
            check[b][ny][nx] = 1
            dq.append((ny, nx, b, t + 1))
print(result)
