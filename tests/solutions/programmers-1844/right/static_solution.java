import java.util.*;

public class GameMap {
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    public static int solution(int[][] maps) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{0, 0, 1});
        maps[0][0] = 0;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == maps.length - 1 && now[1] == maps[0].length - 1) return now[2];
            for (int i = 0; i < 4; i++) {
                int r = now[0] + dr[i], c = now[1] + dc[i];
                if (r < 0 || c < 0 || r >= maps.length || c >= maps[0].length || maps[r][c] == 0) continue;
                maps[r][c] = 0;
                q.add(new int[]{r, c, now[2] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(solution(new int[][]{{1, 1}, {0, 1}}));
    }
}
