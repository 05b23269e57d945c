#include <bits/stdc++.h>
#define endl '\n'
using namespace std;
typedef tuple<int, int, int> T;

int M, N;
string room[101];
bool done[101][101];

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(0);
    cout.tie(0);
    cin >> M >> N;
    for (int i = 0; i < N; i++) cin >> room[i];
    priority_queue<T, vector<T>, greater<T>> pq;
    pq.push({0, 0, 0});
    while (true) {
        int w, y, x;
        tie(w, y, x) = pq.top();
        pq.pop();
        if (done[y][x]) continue;
        done[y][x] = true;
        if (y == N - 1 && x == M - 1) {
            cout << w << endl;
            exit(0);
        }
        for (int i = 0; i < 4; i++) {
            int ny = y + "0121"[i] - '1', nx = x + "1210"[i] - '1';
            if (0 <= ny && ny < N && 0 <= nx && nx < M) pq.push({w + room[ny][nx] - '0', ny, nx});
        }
    }
}
