#include <deque>
#include <string>
#include <vector>
#define int long long

struct State { int row, column, time; bool lever; };

int solution(const std::vector<std::string>& maps) {
    std::vector<std::string> left[2] = {maps, maps};
    std::deque<State> todo;
    for (int row = 0; row < (int)maps.size(); row++)
        if (maps[row].find('S') != std::string::npos) todo.push_back({row, (int)maps[row].find('S'), 0, false});
    while (!todo.empty()) {
        State s = todo.front();
        todo.pop_front();
        if (s.row < 0 || s.column < 0 || s.row >= (int)maps.size() || s.column >= (int)maps[0].size()) continue;
        s.lever |= maps[s.row][s.column] == 'L';
        char& here = left[s.lever][s.row][s.column];
        if (here == 'X') continue;
        if (here == 'E' && s.lever) return s.time;
        here = 'X';
        for (int step : {-1, 1}) {
            todo.push_back({s.row + step, s.column, s.time + 1, s.lever});
            todo.push_back({s.row, s.column + step, s.time + 1, s.lever});
        }
    }
    return -1;
}
