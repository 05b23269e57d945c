import heapq

def a_star(walls, size, start, goal):
    came_from, cost = {start: None}, {start: 0}
    open_list = [(0, start)]
    while open_list:
        current = heapq.heappop(open_list)[1]
        if current == goal:
            return cost[goal]
        for step in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            node = tuple(a + b for a, b in zip(current, step))
            if node in walls or not all(0 <= a < b for a, b in zip(node, size)):
                continue
            if cost[current] + 1 < cost.get(node, 10**9):
                cost[node] = cost[current] + 1
                came_from[node] = current
                heapq.heappush(open_list, (cost[node] + abs(node[0] - goal[0]) + abs(node[1] - goal[1]), node))
    return -10**6

def solution(maps):
    walls, marks = set(), {}
    for i, row in enumerate(maps):
        for j, letter in enumerate(row):
            if letter == "X":
                walls.add((i, j))
            marks[letter] = (i, j)
    size = len(maps), len(maps[0])
    return max(-1, a_star(walls, size, marks["S"], marks["L"]) + a_star(walls, size, marks["L"], marks["E"]))
