#include <bits/stdc++.h>
using namespace std;

int n, m, best = 1e9, d[1000][1000];
char s[1000][1001];
int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};

void bfs() {
    for (int i = 0; i < n; i++) fill(d[i], d[i] + m, 0);
    queue<pair<int, int>> q;
    q.emplace(0, 0);
    d[0][0] = 1;
    for (; !q.empty(); q.pop()) {
        int x = q.front().first, y = q.front().second;
        for (int k = 0; k < 4; k++) {
            int a = x + dx[k], b = y + dy[k];
            if (a < 0 || b < 0 || a >= n || b >= m || s[a][b] == '1' || d[a][b]) continue;
            d[a][b] = d[x][y] + 1;
            q.emplace(a, b);
        }
    }
    if (d[n - 1][m - 1]) best = min(best, d[n - 1][m - 1]);
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", s[i]);
    bfs();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (s[i][j] == '1') {
                s[i][j] = '0';
                bfs();
                s[i][j] = '1';
            }
    printf("%d\n", best == 1e9 ? -1 : best);
}
