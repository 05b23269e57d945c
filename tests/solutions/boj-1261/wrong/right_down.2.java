import java.util.*;

public class Main {
    static int[][] move = {{1, 0}, {0, 1}};

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int cols = scan.nextInt(), rows = scan.nextInt();
        String[] maze = new String[rows];
        for (int i = 0; i < rows; i++) maze[i] = scan.next();
        boolean[][] seen = new boolean[rows][cols];
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[2] - b[2]);
        heap.offer(new int[] {0, 0, 0});
        while (!heap.isEmpty()) {
            int[] top = heap.poll();
            if (top[0] == rows - 1 && top[1] == cols - 1) {
                System.out.println(top[2]);
                break;
            }
            for (int[] v : move) {
                int r = top[0] + v[0], c = top[1] + v[1];
                if (r >= rows || c >= cols || seen[r][c]) continue;
                seen[r][c] = true;
                heap.offer(new int[] {r, c, top[2] + maze[r].charAt(c) - '0'});
            }
        }
    }
}
