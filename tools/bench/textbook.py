"""The usual contest solution: one BFS to the lever, and another to the exit."""

from collections import deque


def solution(maps: list[str]) -> int:
    height, width = len(maps), len(maps[0])

    def find(mark: str) -> tuple[int, int]:
        return next((row, line.index(mark)) for row, line in enumerate(maps) if mark in line)

    def bfs(source: tuple[int, int], target: tuple[int, int]) -> int:
        distance = [[-1] * width for _ in range(height)]
        distance[source[0]][source[1]] = 0
        queue = deque([source])
        while queue:
            row, column = cell = queue.popleft()
            if cell == target:
                return distance[row][column]
            for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
                if 0 <= r < height and 0 <= c < width and maps[r][c] != "X" and distance[r][c] < 0:
                    distance[r][c] = distance[row][column] + 1
                    queue.append((r, c))
        return -1

    first = bfs(find("S"), find("L"))
    second = -1 if first < 0 else bfs(find("L"), find("E"))
    return -1 if second < 0 else first + second
