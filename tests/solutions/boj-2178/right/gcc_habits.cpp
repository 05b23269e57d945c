#include <stdio.h>
#include <iostream>
#include <queue>
using namespace std;

int map[101][101], y1, x1;
bool visit[101][101];
long far[101][101];

int main() {
    scanf("%d %d", &y1, &x1);
    for (register int i = 0; i < y1; i++)
        for (int j = 0; j < x1; j++) scanf("%1d", &map[i][j]);
    fill(&far[0][0], &far[100][101], 1L << 50);
    int order[y1 * x1] = {0,};
    queue<pair<int, int> > q;
    q.push(make_pair(0, 0));
    far[0][0] = visit[0][0] = 1;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny >= y1 || nx >= x1 || !map[ny][nx] || visit[ny][nx]) continue;
            visit[ny][nx] = !order[ny * x1 + nx]++;
            far[ny][nx] = min(far[ny][nx], far[y][x] + 1L);
            q.push(make_pair(ny, nx));
        }
    }
    printf("%ld\n", far[y1 - 1][x1 - 1]);
    return 0;
}
