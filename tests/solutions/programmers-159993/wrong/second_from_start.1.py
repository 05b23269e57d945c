def solution(maps):
    wall = "X" * (len(maps[0]) + 2)
    text = wall + "".join("X" + row + "X" for row in maps) + wall
    cost = {text.index("S"): 0}
    todo = list(cost)
    while todo:
        here = todo.pop(0)
        for there in (here + 1, here - 1, here + len(wall), here - len(wall)):
            if text[there] != "X" and there not in cost:
                cost[there] = cost[here] + 1
                todo.append(there)
    if text.index("L") in cost and text.index("E") in cost:
        return cost[text.index("L")] + cost[text.index("E")]
    return -1
