import java.util.*;

class Solution {
    public int solution(String[] maps) {
        int width = maps[0].length() + 1;
        String flat = String.join("X", maps);
        Set<Integer> seen = new HashSet<>();
        LinkedList<int[]> queue = new LinkedList<>();
        queue.add(new int[] {flat.indexOf('S'), 0, 0});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int next : new int[] {now[0] - 1, now[0] + 1, now[0] - width, now[0] + width}) {
                if (next < 0 || next >= flat.length() || flat.charAt(next) == 'X') continue;
                if (flat.charAt(next) == 'E') {
                    if (now[1] == 1) return now[2] + 1;
                    continue;
                }
                int lever = flat.charAt(next) == 'L' ? 1 : now[1];
                if (seen.add(2 * next + lever)) queue.add(new int[] {next, lever, now[2] + 1});
            }
        }
        return -1;
    }
}
