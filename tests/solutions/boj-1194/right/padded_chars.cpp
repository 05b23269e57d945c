#include <stdio.h>
#include <ctype.h>
#include <queue>

struct State { int x, y, key; };
char field[53][53];
int step[64][53][53];
const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
std::queue<State> Q;

int main() {
    int n, m;
    scanf("%d %d\n", &n, &m);
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            field[y][x] = getchar();
            if (field[y][x] == '0') Q.push({x, y, 0}), step[0][y][x] = 1;
        }
        getchar();
    }
    while (!Q.empty()) {
        State s = Q.front();
        Q.pop();
        for (int i = 0; i < 4; i++) {
            int x = s.x + dx[i], y = s.y + dy[i], key = s.key;
            char c = field[y][x];
            if (c == '1') return !printf("%d\n", step[key][s.y][s.x]);
            if (!c || c == '#' || (isupper(c) && !(key >> (c - 'A') & 1))) continue;
            if (islower(c)) key |= 1 << (c - 'a');
            if (step[key][y][x]) continue;
            step[key][y][x] = step[s.key][s.y][s.x] + 1;
            Q.push({x, y, key});
        }
    }
    puts("-1");
}
