#include <vector>
#include <queue>
using namespace std;

struct Road { int x, y, dir, cost; };
int dx[4] = {0, 0, -1, 1}, dy[4] = {1, -1, 0, 0};

int solution(vector<vector<int>> board) {
    int n = board.size();
    vector<int> low(n * n * 4, 1e9);
    queue<Road> q;
    q.push({0, 0, -1, 0});
    while (!q.empty()) {
        Road now = q.front(); q.pop();
        for (int i = 0; i < 4; i++) {
            Road to = {now.x + dx[i], now.y + dy[i], i, now.cost + 100};
            if (to.x < 0 || to.y < 0 || to.x >= n || to.y >= n || board[to.x][to.y]) continue;
            if (now.dir != -1 && now.dir != i) to.cost += 500;
            if (to.x == n - 1 && to.y == n - 1) return to.cost;
            int& old = low[(to.x * n + to.y) * 4 + i];
            if (to.cost < old) { old = to.cost; q.push(to); }
        }
    }
    return -1;
}
