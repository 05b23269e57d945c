import java.util.*;

class Solution {
    public int solution(String[] maps) {
        int[][] cost = new int[50][50];
        List<int[]> order = new ArrayList<>();
        for (int i = 0; i < maps.length; i++) if (maps[i].contains("L")) order.add(new int[] {i, maps[i].indexOf("L")});
        cost[order.get(0)[0]][order.get(0)[1]] = 1;
        int sum = 0, found = 0;
        for (int k = 0; k < order.size(); k++) {
            int i = order.get(k)[0], j = order.get(k)[1];
            if ("SE".indexOf(maps[i].charAt(j)) >= 0) {
                sum += cost[i][j] - 1;
                found++;
            }
            for (int d = 1; d < 9; d += 2) {
                int a = i + d / 3 - 1, b = j + d % 3 - 1;
                if (a < 0 || b < 0 || a >= maps.length || b >= maps[a].length() || maps[a].charAt(b) == 'X') continue;
                if (cost[a][b] > 0) continue;
                cost[a][b] = cost[i][j] + 1;
                order.add(new int[] {a, b});
            }
        }
        return found == 2 ? sum : -1;
    }
}
