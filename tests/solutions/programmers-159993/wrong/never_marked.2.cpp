#include <string>
#include <vector>
#include <queue>
using namespace std;

struct State { int r, c, lever, time; };
bool visited[100][100][2];

int solution(vector<string> maps) {
    int n = maps.size(), m = maps[0].size();
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<State> q;
    for (int i = 0; i < n * m; i++)
        if (maps[i / m][i % m] == 'S') q.push({i / m, i % m, 0, 0});
    while (!q.empty()) {
        State s = q.front(); q.pop();
        if (s.lever && maps[s.r][s.c] == 'E') return s.time;
        for (int d = 0; d < 4; d++) {
            int r = s.r + dr[d], c = s.c + dc[d];
            if (r < 0 || c < 0 || r >= n || c >= m || maps[r][c] == 'X') continue;
            int lever = s.lever || maps[r][c] == 'L';
            if (!visited[r][c][lever]) q.push({r, c, lever, s.time + 1});
        }
    }
    return -1;
}
