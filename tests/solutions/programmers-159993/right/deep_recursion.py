import math
import sys

sys.setrecursionlimit(10**6)


def solution(maps):
    cells = {complex(r, c): x for r, row in enumerate(maps) for c, x in enumerate(row) if x != "X"}
    found = {"S": math.inf, "E": math.inf}

    def spread(ring, moves):
        for place in ring:
            found[cells.pop(place)] = float(moves)
        wider = {place + 1j**turn for place in ring for turn in range(4)} & cells.keys()
        if wider:
            spread(wider, moves + 1)

    spread({place for place in cells if cells[place] == "L"}, 0)
    total = found["S"] + found["E"]
    return -1 if total == math.inf else total
