#include <vector>
#include <queue>
using namespace std;

struct Node { int r, c, moved; };

int solution(vector<vector<int>> maps) {
    int R = maps.size(), C = maps[0].size();
    int dir[5] = {0, 1, 0, -1, 0};
    queue<Node> q;
    q.push({0, 0, 0});
    maps[0][0] = 0;
    for (; !q.empty(); q.pop()) {
        Node v = q.front();
        if (v.r == R - 1 && v.c == C - 1) return v.moved;
        for (int i = 0; i < 4; i++) {
            int r = v.r + dir[i], c = v.c + dir[i + 1];
            if (r < 0 || r >= R || c < 0 || c >= C || maps[r][c] == 0) continue;
            maps[r][c] = 0;
            q.push({r, c, v.moved + 1});
        }
    }
    return -1;
}
