#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node { int r, c, len; };
string maze[100];
bool visited[100][100];
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

int main() {
    int N, M;
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> maze[i];
    queue<Node> q;
    q.push({0, 0, 0});
    visited[0][0] = true;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (cur.r == N - 1 && cur.c == M - 1) cout << cur.len << endl;
        for (int i = 0; i < 4; i++) {
            int r = cur.r + dr[i], c = cur.c + dc[i];
            if (r < 0 || r >= N || c < 0 || c >= M) continue;
            if (visited[r][c] || maze[r][c] == '0') continue;
            visited[r][c] = true;
            q.push({r, c, cur.len + 1});
        }
    }
    return 0;
}
