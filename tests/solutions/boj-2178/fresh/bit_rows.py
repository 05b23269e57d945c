n, m = map(int, input().split())
free = [int(input()[::-1], 2) for _ in range(n)]
reached = [1] + [0] * (n - 1)
count = 1
while not reached[-1] >> m - 1:
    padded = [0, *reached, 0]
    reached = [free[i] & (row | row << 1 | row >> 1 | padded[i] | padded[i + 2]) for i, row in enumerate(reached)]
    count += 1
print(count)
