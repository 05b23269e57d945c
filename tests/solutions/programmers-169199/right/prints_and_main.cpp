#include <bits/stdc++.h>
using namespace std;

bool vis[100][100];
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int solution(vector<string> board) {
    int h = board.size(), w = board[0].size();
    queue<tuple<int, int, int>> q;
    for (int i = 0; i < h; i++)
        for (int j = 0; j < w; j++)
            if (board[i][j] == 'R') {
                cout << "start " << i << ' ' << j << endl;
                q.emplace(i, j, 0);
                vis[i][j] = true;
            }
    while (q.size()) {
        auto [y, x, cnt] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int a = y, b = x;
            while (a >= 0 && a < h && b >= 0 && b < w && board[a][b] != 'D') a += dy[d], b += dx[d];
            a -= dy[d], b -= dx[d];
            if (board[a][b] == 'G') return cnt + 1;
            if (!vis[a][b]) vis[a][b] = true, q.emplace(a, b, cnt + 1);
        }
    }
    return -1;
}

int main() {
    printf("%d\n", solution({"R..", "...", "..G"}));
}
