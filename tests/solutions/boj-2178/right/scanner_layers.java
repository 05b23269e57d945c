import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        sc.nextLine();
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = sc.nextLine().toCharArray();
        sc.close();
        int[][] dirs = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[] {0, 0});
        map[0][0] = '0';
        for (int step = 1; !q.isEmpty(); step++) {
            for (int size = q.size(); size > 0; size--) {
                int[] now = q.poll();
                if (now[0] == n - 1 && now[1] == m - 1) {
                    System.out.println(step);
                    return;
                }
                for (int[] d : dirs) {
                    int r = now[0] + d[0], c = now[1] + d[1];
                    if (r < 0 || c < 0 || r >= n || c >= m || map[r][c] == '0') continue;
                    map[r][c] = '0';
                    q.offer(new int[] {r, c});
                }
            }
        }
    }
}
