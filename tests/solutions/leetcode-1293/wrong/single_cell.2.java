class Solution {
    public int shortestPath(int[][] grid, int k) {
        int h = grid.length, w = grid[0].length, steps = 0;
        int[][] left = new int[h][w];
        for (int[] row : left) Arrays.fill(row, -1);
        left[0][0] = k;
        List<int[]> level = new ArrayList<>();
        level.add(new int[]{0, 0, k});
        while (!level.isEmpty()) {
            steps++;
            List<int[]> next = new ArrayList<>();
            for (int[] p : level) {
                for (int[] d : new int[][]{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                    int y = p[0] + d[0], x = p[1] + d[1];
                    if (y < 0 || x < 0 || y >= h || x >= w || p[2] - grid[y][x] <= left[y][x]) continue;
                    if (y == h - 1 && x == w - 1) return steps;
                    left[y][x] = p[2] - grid[y][x];
                    next.add(new int[]{y, x, left[y][x]});
                }
            }
            level = next;
        }
        return -1;
    }
}
