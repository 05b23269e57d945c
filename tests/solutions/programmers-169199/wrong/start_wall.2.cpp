#include <string>
#include <vector>
#include <queue>
using namespace std;

bool canGo(vector<string>& b, int x, int y) {
    if (x < 0 || y < 0 || x >= (int)b.size() || y >= (int)b[0].size()) return false;
    return b[x][y] == '.' || b[x][y] == 'G';
}

int solution(vector<string> board) {
    vector<vector<int>> d(board.size(), vector<int>(board[0].size(), -1));
    int mx[4] = {0, 0, 1, -1}, my[4] = {1, -1, 0, 0};
    queue<pair<int, int>> q;
    for (int i = 0; i < (int)board.size(); i++) {
        int j = board[i].find('R');
        if (j >= 0) { d[i][j] = 0; q.push({i, j}); }
    }
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        if (board[x][y] == 'G') return d[x][y];
        for (int k = 0; k < 4; k++) {
            int nx = x, ny = y;
            while (canGo(board, nx + mx[k], ny + my[k])) { nx += mx[k]; ny += my[k]; }
            if (d[nx][ny] == -1) { d[nx][ny] = d[x][y] + 1; q.push({nx, ny}); }
        }
    }
    return -1;
}
