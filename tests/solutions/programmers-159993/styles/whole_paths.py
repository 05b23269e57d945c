from queue import Queue

def neighbours(maps, r, c):
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < len(maps) and 0 <= nc < len(maps[0]) and maps[nr][nc] != "X":
            yield nr, nc

def route(maps, start, goal):
    paths = Queue()
    paths.put([start])
    seen = {f"{start[0]},{start[1]}"}
    while not paths.empty():
        path = paths.get()
        r, c = path[-1]
        if maps[r][c] == goal:
            return path
        for nr, nc in neighbours(maps, r, c):
            if f"{nr},{nc}" not in seen:
                seen.add(f"{nr},{nc}")
                paths.put(path + [(nr, nc)])

def solution(maps):
    first = route(maps, divmod("".join(maps).index("S"), len(maps[0])), "L")
    second = first and route(maps, first[-1], "E")
    return len(first) + len(second) - 2 if second else -1
