import java.util.*;

class Solution {
    int[][] move = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int solution(int[][] board) {
        int n = board.length;
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{0, 0, -1, 0});
        board[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int k = 0; k < 4; k++) {
                int r = cur[0] + move[k][0], c = cur[1] + move[k][1];
                if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] == 1) continue;
                int sum = cur[3] + (cur[2] == -1 || cur[2] == k ? 100 : 600);
                if (board[r][c] == 0 || board[r][c] >= sum) {
                    board[r][c] = sum;
                    queue.offer(new int[]{r, c, k, sum});
                }
            }
        }
        return board[n - 1][n - 1];
    }
}
