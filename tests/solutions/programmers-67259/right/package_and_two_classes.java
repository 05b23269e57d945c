package kakao.intern;

import java.util.PriorityQueue;

class Car implements Comparable<Car> {
    int x, y, dir, cost;
    Car(int x, int y, int dir, int cost) { this.x = x; this.y = y; this.dir = dir; this.cost = cost; }
    public int compareTo(Car o) { return cost - o.cost; }
}

public class RaceTrack {
    static final int[] DX = {0, 1, 0, -1}, DY = {-1, 0, 1, 0};

    public int solution(int[][] board) {
        int n = board.length;
        boolean[][][] used = new boolean[4][n][n];
        PriorityQueue<Car> pq = new PriorityQueue<>();
        for (int d = 0; d < 4; d++) pq.add(new Car(0, 0, d, 0));
        while (true) {
            Car car = pq.poll();
            if (car.x == n - 1 && car.y == n - 1) return car.cost;
            if (used[car.dir][car.y][car.x]) continue;
            used[car.dir][car.y][car.x] = true;
            for (int d = 0; d < 4; d++) {
                int x = car.x + DX[d], y = car.y + DY[d];
                if (x >= 0 && y >= 0 && x < n && y < n && board[y][x] == 0)
                    pq.add(new Car(x, y, d, car.cost + (d == car.dir ? 100 : 600)));
            }
        }
    }
}
