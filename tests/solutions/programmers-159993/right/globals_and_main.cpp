// 전역 배열을 쓰고, 직접 돌려 보던 main도 남겨 두었다.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int dist[2][101][101];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};

int bfs(vector<string>& maps, int leg, char from, char to) {
    queue<pair<int, int>> q;
    int n = maps.size(), m = maps[0].size();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (maps[i][j] == from) q.push({i, j}), dist[leg][i][j] = 1;
    for (; !q.empty(); q.pop()) {
        auto [x, y] = q.front();
        if (maps[x][y] == to) return dist[leg][x][y] - 1;
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m || maps[nx][ny] == 'X' || dist[leg][nx][ny]) continue;
            dist[leg][nx][ny] = dist[leg][x][y] + 1;
            q.push({nx, ny});
        }
    }
    return -1;
}

int solution(vector<string> maps) {
    int a = bfs(maps, 0, 'S', 'L'), b = bfs(maps, 1, 'L', 'E');
    cout << "레버까지 " << a;
    return a < 0 || b < 0 ? -1 : a + b;
}

int main() {
    cout << solution({"SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"}) << endl;
}
