import java.io.*;
import java.util.*;

class Room implements Comparable<Room> {
    int x, y, cost;
    Room(int x, int y, int cost) { this.x = x; this.y = y; this.cost = cost; }
    public int compareTo(Room o) { return cost - o.cost; }
}

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
    static final int[] DX = {-1, 1, 0, 0}, DY = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        String[] s = br.readLine().split(" ");
        int m = Integer.parseInt(s[0]), n = Integer.parseInt(s[1]);
        int[][] map = new int[n + 1][m + 1], dist = new int[n + 1][m + 1];
        for (int i = 1; i <= n; i++) {
            String line = br.readLine();
            for (int j = 1; j <= m; j++) map[i][j] = line.charAt(j - 1) - '0';
            Arrays.fill(dist[i], Integer.MAX_VALUE);
        }
        PriorityQueue<Room> pq = new PriorityQueue<>();
        pq.add(new Room(1, 1, 0));
        dist[1][1] = 0;
        while (!pq.isEmpty()) {
            Room now = pq.poll();
            for (int i = 0; i < 4; i++) {
                int x = now.x + DX[i], y = now.y + DY[i];
                if (x < 1 || y < 1 || x > n || y > m || dist[x][y] <= now.cost + map[x][y]) continue;
                dist[x][y] = now.cost + map[x][y];
                pq.add(new Room(x, y, dist[x][y]));
            }
        }
        bw.write(dist[n][m] + "\n");
        bw.flush();
        bw.close();
        br.close();
    }
}
