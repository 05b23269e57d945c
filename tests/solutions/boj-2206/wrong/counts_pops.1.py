from collections import deque

h, w = map(int, input().split())
cells = [input() for _ in range(h)]
done = [[bytearray(w) for _ in range(h)] for _ in range(2)]
done[0][0][0] = 1
line = deque([(0, 0, 0)])
step = 0
while line:
    y, x, b = line.popleft()
    step += 1
    if y + 1 == h and x + 1 == w:
        print(step)
        exit(0)
    for p, q in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
        if 0 <= p < h and 0 <= q < w:
            nb = b + int(cells[p][q])
            if nb <= 1 and not done[nb][p][q]:
                done[nb][p][q] = 1
                line.append((p, q, nb))
print(-1)
