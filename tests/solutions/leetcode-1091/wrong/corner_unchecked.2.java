class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        boolean[][] seen = new boolean[n][n];
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[]{0, 0, 1});
        seen[0][0] = true;
        while (!q.isEmpty()) {
            int[] top = q.poll();
            if (top[0] == n - 1 && top[1] == n - 1) return top[2];
            for (int x = top[0] - 1; x <= top[0] + 1; x++) {
                for (int y = top[1] - 1; y <= top[1] + 1; y++) {
                    if (x >= 0 && x < n && y >= 0 && y < n && !seen[x][y] && grid[x][y] == 0) {
                        seen[x][y] = true;
                        q.offer(new int[]{x, y, top[2] + 1});
                    }
                }
            }
        }
        return -1;
    }
}
