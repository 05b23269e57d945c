State = namedtuple("State", "left y x")

class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        steps = defaultdict(dict)
        steps[0, 0][k] = 0
        level = deque([State(k, 0, 0)])
        while level:
            following = deque()
            while level:
                s = level.popleft()
                if (s.y, s.x) == (len(grid) - 1, len(grid[0]) - 1):
                    return steps[s.y, s.x][s.left]
                for y, x in (s.y + 1, s.x), (s.y, s.x + 1), (s.y - 1, s.x), (s.y, s.x - 1):
                    if 0 <= y < len(grid) and 0 <= x < len(grid[0]):
                        left = s.left - grid[y][x]
                        if left >= 0 and all(left > other for other in steps[y, x]):
                            steps[y, x][left] = steps[s.y, s.x][s.left] + 1
                            following.append(State(left, y, x))
            level = following
        return -1
