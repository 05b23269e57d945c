package baekjoon.gold;

import java.io.*;
import java.util.*;

public class Main {
    static int N, M;
    static int[] dr = {1, 0, -1, 0}, dc = {0, -1, 0, 1};
    static Queue<int[]> queue = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        String[] map = new String[N];
        for (int i = 0; i < N; i++) map[i] = br.readLine();
        boolean[][][] visited = new boolean[2][N][M];
        visited[1][0][0] = true;
        queue.add(new int[] {0, 0, 1, 1});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (cur[0] == N - 1 && cur[1] == M - 1) {
                System.out.println(cur[3]);
                System.exit(0);
            }
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                if (r < 0 || r >= N || c < 0 || c >= M) continue;
                int left = cur[2] - (map[r].charAt(c) - '0');
                if (left < 0 || visited[left][r][c]) continue;
                visited[left][r][c] = true;
                queue.add(new int[] {r, c, left, cur[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
