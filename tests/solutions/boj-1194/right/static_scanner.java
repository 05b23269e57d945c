import java.awt.Point;
import java.util.*;

public class Main {
    static Scanner sc = new Scanner(System.in);
    static int N = sc.nextInt(), M = sc.nextInt();
    static char[][] map = new char[N][];
    static boolean[][][] visited = new boolean[N][M][1 << 6];
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};

    static int bfs(Point start) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {start.x, start.y, 0, 0});
        visited[start.x][start.y][0] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (map[now[0]][now[1]] == '1') return now[3];
            for (int d = 0; d < 4; d++) {
                int x = now[0] + dx[d], y = now[1] + dy[d], key = now[2];
                if (x < 0 || y < 0 || x >= N || y >= M || map[x][y] == '#') continue;
                char c = map[x][y];
                if (Character.isUpperCase(c) && (key & 1 << (c - 'A')) == 0) continue;
                if (Character.isLowerCase(c)) key |= 1 << (c - 'a');
                if (visited[x][y][key]) continue;
                visited[x][y][key] = true;
                q.add(new int[] {x, y, key, now[3] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Point start = null;
        for (int i = 0; i < N; i++) {
            String line = sc.next();
            map[i] = line.toCharArray();
            if (line.contains("0")) start = new Point(i, line.indexOf('0'));
        }
        System.out.println(bfs(start));
    }
}
