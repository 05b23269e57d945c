#include <cstdio>
#include <queue>
using namespace std;

int n, m, a[102][102], d[102][102];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%1d", &a[i][j]);
    queue<pair<int, int>> q;
    q.push(make_pair(1, 1));
    d[1][1] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (a[nx][ny] && !d[nx][ny]) {
                d[nx][ny] = d[x][y] + 1;
                q.push(make_pair(nx, ny));
            }
        }
    }
    printf("%d", d[n][m]);
}
