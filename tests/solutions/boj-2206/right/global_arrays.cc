#include <iostream>
#include <memory.h>
using namespace std;

char board[1005][1005];
int dist[1005][1005][2];
int qy[2000005], qx[2000005], qw[2000005], head, tail;
int dy[4] = {0, 0, 1, -1}, dx[4] = {1, -1, 0, 0};
int N, M;

int bfs() {
    memset(dist, -1, sizeof(dist));
    dist[0][0][0] = 1;
    tail = 1;
    for (; head < tail; head++) {
        int y = qy[head], x = qx[head], w = qw[head];
        if (y == N - 1 && x == M - 1) return dist[y][x][w];
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            int nw = w + board[ny][nx] - '0';
            if (nw == 2 || dist[ny][nx][nw] != -1) continue;
            dist[ny][nx][nw] = dist[y][x][w] + 1;
            qy[tail] = ny, qx[tail] = nx, qw[tail++] = nw;
        }
    }
    return -1;
}

int main(void) {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N >> M;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> board[i][j];
    cout << bfs() << "\n";
    return 0;
}
