from collections import deque


class Node:
    def __init__(self, y, x, parent):
        self.y, self.x, self.parent = y, x, parent


def solution(maps):
    n, m = len(maps), len(maps[0])
    queue = deque([Node(0, 0, None)])
    maps[0][0] = 0
    while queue:
        node = queue.popleft()
        if (node.y, node.x) == (n - 1, m - 1):
            length, step = 0, node
            while step:
                length, step = length + 1, step.parent
            return length
        for y, x in (node.y + 1, node.x), (node.y, node.x + 1), (node.y - 1, node.x), (node.y, node.x - 1):
            if 0 <= y < n and 0 <= x < m and maps[y][x]:
                maps[y][x] = 0
                queue.append(Node(y, x, node))
    return -1
