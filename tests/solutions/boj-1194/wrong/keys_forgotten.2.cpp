#include <bits/stdc++.h>
using namespace std;

int n, m, dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
char a[50][50];
bool vis[50][50];

int main() {
    cin >> n >> m;
    queue<array<int, 4>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
            if (a[i][j] == '0') q.push({i, j, 0, 0}), vis[i][j] = true;
        }
    while (!q.empty()) {
        auto [y, x, k, t] = q.front();
        q.pop();
        if (a[y][x] == '1') {
            cout << t;
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || ny >= n || nx < 0 || nx >= m || vis[ny][nx]) continue;
            char c = a[ny][nx];
            if (c == '#' || (isupper(c) && !(k & (1 << (c - 'A'))))) continue;
            vis[ny][nx] = true;
            q.push({ny, nx, islower(c) ? k | (1 << (c - 'a')) : k, t + 1});
        }
    }
    cout << -1;
}
