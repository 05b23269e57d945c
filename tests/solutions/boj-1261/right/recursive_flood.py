import sys
sys.setrecursionlimit(10 ** 5)
input = sys.stdin.readline

def flood(x, y, walls):
    if x == W - 1 and y == H - 1:
        print(level)
        sys.exit(0)
    for nx, ny in (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1):
        if 0 <= nx < W and 0 <= ny < H and (nx, ny) not in seen:
            seen.add((nx, ny))
            if rooms[ny][nx] == "1":
                walls.append((nx, ny))
            else:
                flood(nx, ny, walls)

W, H = map(int, input().split())
rooms = [input().rstrip() for _ in range(H)]
seen = {(0, 0)}
edge = [(0, 0)]
level = 0
while True:
    found = []
    for x, y in edge:
        flood(x, y, found)
    edge = found
    level += 1
