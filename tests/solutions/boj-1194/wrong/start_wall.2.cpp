#include <iostream>
#include <queue>
using namespace std;

struct Pos { int r, c, keys, cnt; };
char maze[52][52];
bool seen[52][52][64];
int dir[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
queue<Pos> q;

int bfs() {
    for (; !q.empty(); q.pop()) {
        Pos p = q.front();
        for (auto &d : dir) {
            int r = p.r + d[0], c = p.c + d[1], keys = p.keys;
            char ch = maze[r][c];
            if (ch == '1') return p.cnt + 1;
            bool ok = ch == '.';
            if (ch >= 'a' && ch <= 'f') ok = true, keys |= 1 << (ch - 'a');
            if (ch >= 'A' && ch <= 'F') ok = keys & (1 << (ch - 'A'));
            if (!ok || seen[r][c][keys]) continue;
            seen[r][c][keys] = true;
            q.push({r, c, keys, p.cnt + 1});
        }
    }
    return -1;
}

int main() {
    int N, M;
    cin >> N >> M;
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++) {
            cin >> maze[r][c];
            if (maze[r][c] == '0') q.push({r, c, 0, 0});
        }
    cout << bfs() << '\n';
    return 0;
}
