import java.util.ArrayDeque;

class Solution {
    class Robot {
        int x, y, moves;
        Robot(int x, int y, int moves) { this.x = x; this.y = y; this.moves = moves; }
    }

    static boolean[][] visited = new boolean[100][100];
    static ArrayDeque<Robot> queue = new ArrayDeque<>();

    boolean open(String[] board, int x, int y) {
        return x >= 0 && y >= 0 && x < board.length && y < board[0].length() && board[x].charAt(y) != 'D';
    }

    public int solution(String[] board) {
        for (int i = 0; i < board.length; i++)
            if (board[i].contains("R")) queue.offer(new Robot(i, board[i].indexOf('R'), 0));
        System.out.println(queue.peek().x + " " + queue.peek().y);
        visited[queue.peek().x][queue.peek().y] = true;
        while (!queue.isEmpty()) {
            Robot r = queue.poll();
            if (board[r.x].charAt(r.y) == 'G') return r.moves;
            for (int[] d : new int[][]{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                int x = r.x, y = r.y;
                while (open(board, x + d[0], y + d[1])) { x += d[0]; y += d[1]; }
                if (visited[x][y]) continue;
                visited[x][y] = true;
                queue.offer(new Robot(x, y, r.moves + 1));
            }
        }
        return -1;
    }
}
