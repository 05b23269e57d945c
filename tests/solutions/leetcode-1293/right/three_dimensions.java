class Solution {
    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        int[] dx = {0, 0, 1, -1}, dy = {1, -1, 0, 0};
        boolean[][][] visited = new boolean[m][n][k + 1];
        Queue<List<Integer>> queue = new LinkedList<>();
        queue.add(List.of(0, 0, 0, 0));
        visited[0][0][0] = true;
        while (!queue.isEmpty()) {
            List<Integer> s = queue.remove();
            if (s.get(0) == m - 1 && s.get(1) == n - 1) return s.get(3);
            for (int i = 0; i < 4; i++) {
                int x = s.get(0) + dx[i], y = s.get(1) + dy[i];
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                int broken = s.get(2) + grid[x][y];
                if (broken > k || visited[x][y][broken]) continue;
                visited[x][y][broken] = true;
                queue.add(List.of(x, y, broken, s.get(3) + 1));
            }
        }
        return -1;
    }
}
