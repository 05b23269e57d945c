import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int[] dx = {0, 0, 1, -1}, dy = {1, -1, 0, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int N = in.nextInt(), M = in.nextInt();
        int[][] arr = new int[N + 2][M + 2], dist = new int[N + 2][M + 2];
        for (int i = 1; i <= N; i++)
            for (int j = 1; j <= M; j++) arr[i][j] = in.nextInt();
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {1, 1});
        dist[1][1] = 1;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int k = 0; k < 4; k++) {
                int x = p[0] + dx[k], y = p[1] + dy[k];
                if (arr[x][y] == 1 && dist[x][y] == 0) {
                    dist[x][y] = dist[p[0]][p[1]] + 1;
                    q.add(new int[] {x, y});
                }
            }
        }
        System.out.println(dist[N][M]);
    }
}
