#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#define int long long
#define endl '\n'
using namespace std;

char buffer[1 << 21], *at = buffer;
char board[1002][1002];
bool seen[1002][1002][2];

int number() {
    while (*at < '0') at++;
    int value = 0;
    while (*at >= '0') value = value * 10 + *at++ - '0';
    return value;
}

signed main() {
    fread(buffer, 1, sizeof buffer, stdin);
    int n = number(), m = number();
    for (int i = 1; i <= n; i++) {
        while (*at < '0') at++;
        for (int j = 1; j <= m; j++) board[i][j] = *at++;
    }
    queue<array<int, 4>> q;
    q.push({1, 1, 0, 1});
    while (q.size()) {
        auto [y, x, broken, far] = q.front();
        q.pop();
        if (y == n && x == m) return !(cout << far << endl);
        for (int d = 0; d < 4; d++) {
            int ny = y + "2011"[d] - '1', nx = x + "1120"[d] - '1', now = broken + (board[ny][nx] == '1');
            if (!board[ny][nx] || now > 1 || seen[ny][nx][now]) continue;
            seen[ny][nx][now] = true;
            q.push({ny, nx, now, far + 1});
        }
    }
    cout << -1 << endl;
}
