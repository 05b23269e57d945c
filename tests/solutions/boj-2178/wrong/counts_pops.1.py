from collections import deque

def solve(rows, cols, grid):
    queue = deque([(0, 0)])
    visited = {(0, 0)}
    count = 0
    while queue:
        i, j = queue.popleft()
        count += 1
        if (i, j) == (rows - 1, cols - 1):
            return count
        for p in [(i, j - 1), (i - 1, j), (i, j + 1), (i + 1, j)]:
            if 0 <= p[0] < rows and 0 <= p[1] < cols and grid[p[0]][p[1]] == "1" and p not in visited:
                visited.add(p)
                queue.append(p)

if __name__ == "__main__":
    rows, cols = map(int, input().split())
    print(solve(rows, cols, [input() for _ in range(rows)]))
