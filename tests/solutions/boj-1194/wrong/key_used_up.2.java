import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken()), C = Integer.parseInt(st.nextToken());
        String[] maze = new String[R];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < R; r++) {
            maze[r] = br.readLine();
            if (maze[r].indexOf('0') >= 0) queue.offer(new int[] {r, maze[r].indexOf('0'), 0, 0});
        }
        boolean[][][] v = new boolean[64][R][C];
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            int r = cur[0], c = cur[1], keys = cur[2];
            if (r < 0 || r >= R || c < 0 || c >= C) continue;
            char ch = maze[r].charAt(c);
            if (ch == '1') {
                System.out.println(cur[3]);
                return;
            }
            if (ch >= 'a') keys |= 1 << (ch - 'a');
            else if (ch >= 'A') {
                if ((keys >> (ch - 'A') & 1) == 0) continue;
                keys -= 1 << (ch - 'A');
            }
            if (ch == '#' || v[keys][r][c]) continue;
            v[keys][r][c] = true;
            for (int[] d : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}})
                queue.offer(new int[] {r + d[0], c + d[1], keys, cur[3] + 1});
        }
        System.out.println(-1);
    }
}
