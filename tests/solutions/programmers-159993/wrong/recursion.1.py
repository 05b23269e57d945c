def solution(maps):
    def grow(edge, seen, goal):
        if not edge:
            return float("-inf")
        if any(maps[r][c] == goal for r, c in edge):
            return 0
        seen |= edge
        nearby = {(r + a, c + b) for r, c in edge for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))} - seen
        inside = {(r, c) for r, c in nearby if 0 <= r < len(maps) and 0 <= c < len(maps[0]) and maps[r][c] != "X"}
        return 1 + grow(inside, seen, goal)

    lever = divmod("".join(maps).index("L"), len(maps[0]))
    return max(-1, grow({lever}, set(), "S") + grow({lever}, set(), "E"))
