#include <cstdio>
#include <cstring>
#include <deque>
using namespace std;

int N, M, wall[100][100], cost[100][100];
int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};

int main() {
    scanf("%d %d", &N, &M);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) scanf("%1d", &wall[r][c]);
    memset(cost, -1, sizeof cost);
    cost[0][0] = 0;
    deque<pair<int, int>> dq = {{0, 0}};
    while (!dq.empty()) {
        pair<int, int> p = dq.front();
        dq.pop_front();
        for (int i = 0; i < 4; i++) {
            int r = p.first + dr[i], c = p.second + dc[i];
            if (r < 0 || c < 0 || r >= N || c >= M || cost[r][c] >= 0) continue;
            cost[r][c] = cost[p.first][p.second] + wall[r][c];
            if (wall[r][c]) dq.push_back({r, c});
            else dq.push_front({r, c});
        }
    }
    printf("%d\n", cost[N - 1][M - 1]);
    return 0;
}
