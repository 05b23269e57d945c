import java.util.*;

class Solution {
    int leg(String[] maps, char from, char to) {
        int[][] time = new int[maps.length][maps[0].length()];
        Deque<int[]> q = new ArrayDeque<>();
        for (int y = 0; y < maps.length; y++) if (maps[y].indexOf(from) >= 0) q.add(new int[] {y, maps[y].indexOf(from), 1});
        while (!q.isEmpty()) {
            int y = q.peek()[0], x = q.peek()[1], t = q.poll()[2];
            if (y < 0 || x < 0 || y >= time.length || x >= time[0].length) continue;
            if (time[y][x] > 0 || maps[y].charAt(x) == 'X') continue;
            if (maps[y].charAt(x) == to) return t - 1;
            time[y][x] = t;
            Collections.addAll(q, new int[][] {{y + 1, x, t + 1}, {y - 1, x, t + 1}, {y, x + 1, t + 1}, {y, x - 1, t + 1}});
        }
        return -1;
    }

    public int solution(String[] maps) {
        int answer = leg(maps, 'S', 'L');
        if (answer == -1) return -1;
        return answer + leg(maps, 'L', 'E');
    }
}
