// The person's file, with its main put aside. It is apart from main.cpp so that their names cannot clash.
#include <string>
#include <vector>

static std::vector<std::string> maze_escape_rows(const char* maze) {
    std::vector<std::string> rows(1);
    for (; *maze >= ' '; maze++) {
        if (*maze == ',') rows.emplace_back();
        else rows.back() += *maze;
    }
    return rows;
}

#define main maze_escape_own_main
#include "solution.cpp"

// Not "int", which contest code often redefines.
signed maze_escape_call(const char* maze_escape_maze) {
    auto maze_escape_maps = maze_escape_rows(maze_escape_maze);
    return solution(maze_escape_maps);
}
