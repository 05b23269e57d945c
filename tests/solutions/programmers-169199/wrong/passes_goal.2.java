import java.util.*;

class Solution {
    public int solution(String[] board) {
        int n = board.length, m = board[0].length();
        int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
        int[] dist = new int[n * m];
        int start = String.join("", board).indexOf('R');
        Queue<Integer> q = new ArrayDeque<>();
        q.add(start);
        dist[start] = 1;
        while (!q.isEmpty()) {
            int p = q.poll();
            if (board[p / m].charAt(p % m) == 'G') return dist[p] - 1;
            for (int d = 0; d < 4; d++) {
                int r = p / m, c = p % m;
                while (board[r].charAt(c) != 'G') {
                    int nr = r + dr[d], nc = c + dc[d];
                    if (nr < 0 || nr >= n || nc < 0 || nc >= m || board[nr].charAt(nc) == 'D') break;
                    r = nr;
                    c = nc;
                }
                if (dist[r * m + c] == 0) {
                    dist[r * m + c] = dist[p] + 1;
                    q.add(r * m + c);
                }
            }
        }
        return -1;
    }
}
