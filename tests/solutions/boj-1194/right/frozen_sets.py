import sys

lines = sys.stdin.readlines()[1:]
world = {(x, y): ch for y, line in enumerate(lines) for x, ch in enumerate(line[:-1]) if ch != "#"}
layer = {(pos, frozenset()) for pos in world if world[pos] == "0"}
history = set(layer)
time = 0
while layer:
    time += 1
    fresh = set()
    for (x, y), bag in layer:
        for pos in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
            ch = world.get(pos)
            if ch is None or (ch.isupper() and ch.lower() not in bag):
                continue
            if ch == "1":
                sys.stdout.write(str(time))
                quit()
            fresh.add((pos, bag | {ch} if ch.islower() else bag))
    layer = fresh - history
    history |= layer
sys.stdout.write("-1")
