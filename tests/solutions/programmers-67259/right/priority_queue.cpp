#include <array>
#include <queue>
#include <string>
#include <vector>
using namespace std;

bool done[25][25][4];
int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};

int solution(vector<vector<int>> board) {
    int n = board.size();
    priority_queue<array<int, 4>> pq;
    pq.push({0, 0, 0, 0});
    pq.push({0, 0, 0, 1});
    while (!pq.empty()) {
        array<int, 4> t = pq.top();
        pq.pop();
        if (t[1] == n - 1 && t[2] == n - 1) return -t[0];
        if (done[t[1]][t[2]][t[3]]) continue;
        done[t[1]][t[2]][t[3]] = true;
        for (int i = 0; i < 4; i++) {
            int r = t[1] + dr[i], c = t[2] + dc[i];
            if (r < 0 || c < 0 || r >= n || c >= n || board[r][c]) continue;
            pq.push({t[0] - (i == t[3] ? 100 : 600), r, c, i});
        }
    }
    return 0;
}
