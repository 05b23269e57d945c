package 프로그래머스.lv2;

import java.util.*;

/** 정적 필드를 초기화하지 않는다. public class Main은 없다. */
public class Solution {
    static boolean[][][] visited = new boolean[2][100][100];
    static Queue<Node> queue = new ArrayDeque<>();

    public static class Node {
        int r, c, lever, time;

        Node(int r, int c, int lever, int time) {
            this.r = r;
            this.c = c;
            this.lever = lever;
            this.time = time;
        }
    }

    public int solution(String[] maps) {
        for (int r = 0; r < maps.length; r++) {
            if (maps[r].contains("S")) queue.add(new Node(r, maps[r].indexOf('S'), 0, 0));
        }
        System.out.println("시작");
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            if (now.lever == 1 && maps[now.r].charAt(now.c) == 'E') return now.time;
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = now.r + d[0], c = now.c + d[1];
                if (r < 0 || c < 0 || r >= maps.length || c >= maps[0].length()) continue;
                int lever = maps[r].charAt(c) == 'L' ? 1 : now.lever;
                if (maps[r].charAt(c) == 'X' || visited[lever][r][c]) continue;
                visited[lever][r][c] = true;
                queue.add(new Node(r, c, lever, now.time + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solution(new Scanner(System.in).nextLine().split(" ")));
    }
}
