import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int h = Integer.parseInt(size[0]), w = Integer.parseInt(size[1]);
        char[][] grid = new char[h][];
        for (int i = 0; i < h; i++) grid[i] = in.readLine().toCharArray();
        int[] dy = {0, -1, 0, 1}, dx = {1, 0, -1, 0};
        boolean[][] check = new boolean[h][w];
        Deque<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 0, 1});
        check[0][0] = true;
        int answer = -1;
        while (answer < 0 && !q.isEmpty()) {
            int[] p = q.remove();
            if (p[0] == h - 1 && p[1] == w - 1) answer = p[3];
            for (int i = 0; i < 4; i++) {
                int y = p[0] + dy[i], x = p[1] + dx[i];
                if (y < 0 || x < 0 || y >= h || x >= w || check[y][x]) continue;
                int walls = p[2] + grid[y][x] - '0';
                if (walls > 1) continue;
                check[y][x] = true;
                q.add(new int[] {y, x, walls, p[3] + 1});
            }
        }
        System.out.print(answer);
    }
}
