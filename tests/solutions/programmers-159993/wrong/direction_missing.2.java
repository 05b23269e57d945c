import java.util.*;

class Solution {
    int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, -1};

    int bfs(String[] maps, char from, char to) {
        int n = maps.length, m = maps[0].length(), s = String.join("", maps).indexOf(from);
        boolean[][] visit = new boolean[n][m];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{s / m, s % m, 0});
        visit[s / m][s % m] = true;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (maps[p[0]].charAt(p[1]) == to) return p[2];
            for (int i = 0; i < 4; i++) {
                int x = p[0] + dx[i], y = p[1] + dy[i];
                if (x < 0 || y < 0 || x >= n || y >= m || visit[x][y] || maps[x].charAt(y) == 'X') continue;
                visit[x][y] = true;
                q.add(new int[]{x, y, p[2] + 1});
            }
        }
        return -1;
    }

    public int solution(String[] maps) {
        int a = bfs(maps, 'S', 'L'), b = bfs(maps, 'L', 'E');
        return a == -1 || b == -1 ? -1 : a + b;
    }
}
