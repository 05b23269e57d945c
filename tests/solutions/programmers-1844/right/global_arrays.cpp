#include<vector>
#include<queue>
using namespace std;

int dist[101][101];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
queue<pair<int, int>> q;

int solution(vector<vector<int> > maps)
{
    int n = maps.size(), m = maps[0].size();
    dist[0][0] = 1;
    q.push({0, 0});
    while (!q.empty()) {
        auto cur = q.front(); q.pop();
        if (cur.first == n - 1 && cur.second == m - 1) return dist[n - 1][m - 1];
        for (int d = 0; d < 4; d++) {
            int nx = cur.first + dx[d], ny = cur.second + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            if (dist[nx][ny] || !maps[nx][ny]) continue;
            dist[nx][ny] = dist[cur.first][cur.second] + 1;
            q.push({nx, ny});
        }
    }
    return -1;
}
