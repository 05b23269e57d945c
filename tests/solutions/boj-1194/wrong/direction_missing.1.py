dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]

def solve():
    n, m = map(int, input().split())
    pad = ["#" * (m + 2)]
    room = pad + ["#" + input() + "#" for _ in range(n)] + pad
    r, c = divmod("".join(room).index("0"), m + 2)
    queue = [(r, c, 0, 0)]
    been = {(r, c, 0)}
    for r, c, have, step in queue:
        for i in range(3):
            nr, nc = r + dr[i], c + dc[i]
            s = room[nr][nc]
            if s == "1":
                return step + 1
            if s == "#" or ("A" <= s <= "F" and not have & 2 ** (ord(s) - ord("A"))):
                continue
            now = have | 2 ** (ord(s) - ord("a")) if "a" <= s <= "f" else have
            if (nr, nc, now) not in been:
                been.add((nr, nc, now))
                queue.append((nr, nc, now, step + 1))
    return -1

print(solve())
