#include <array>
#include <queue>
#include <string>
#include <vector>
using namespace std;

bool visited[2][100][100];

int solution(vector<string> maps) {
    int rows = maps.size(), columns = maps[0].size();
    queue<array<int, 4>> q;
    for (int k = 0; k < rows * columns; k++)
        if (maps[k / columns][k % columns] == 'S') q.push({0, k / columns, k % columns, 0});
    while (q.size()) {
        auto [lever, r, c, time] = q.front();
        q.pop();
        if (maps[r][c] == 'L') lever = 1;
        if (lever && maps[r][c] == 'E') return time;
        visited[lever][r][c] = true;
        for (int d = 0; d < 4; d++) {
            int y = r + "0121"[d] - '1', x = c + "1210"[d] - '1';
            if (y >= 0 && x >= 0 && y < rows && x < columns && maps[y][x] != 'X' && !visited[lever][y][x])
                q.push({lever, y, x, time + 1});
        }
    }
    return -1;
}
