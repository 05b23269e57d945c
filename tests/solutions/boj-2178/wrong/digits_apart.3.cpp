#include <bits/stdc++.h>
using namespace std;

int board[101][101], dist[101][101];
int dy[4] = {0, 1, 0, -1}, dx[4] = {-1, 0, 1, 0};

int main() {
    int n, m;
    cin >> n >> m;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) cin >> board[y][x];
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (q.size()) {
        auto [y, x] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || board[ny][nx] != 1 || dist[ny][nx]) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    cout << dist[n - 1][m - 1];
}
