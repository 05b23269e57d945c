#include <string>
#include <vector>
using namespace std;

int solution(vector<string> maps) {
    int n = maps.size(), m = maps[0].size(), goal = 0;
    vector<int> d(n * m, -1), order;
    for (int p = 0; p < n * m; p++) {
        if (maps[p / m][p % m] == 'S') d[p] = 0, order.push_back(p);
        if (maps[p / m][p % m] == 'E') goal = p;
    }
    for (size_t k = 0; k < order.size(); k++) {
        int p = order[k];
        for (int q : {p % m ? p - 1 : -1, (p + 1) % m ? p + 1 : -1, p - m, p + m})
            if (q >= 0 && q < n * m && d[q] < 0 && maps[q / m][q % m] != 'X') d[q] = d[p] + 1, order.push_back(q);
    }
    return d[goal];
}
