// The person's function, with their main put aside. It is apart from main.cpp so that names cannot clash.
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

// From JSON: a list of strings or of lists of digits, and perhaps a number.
struct MazeEscapeInput {
    std::vector<std::string> strings;
    std::vector<std::vector<int>> ints;
    int number;

    explicit MazeEscapeInput(const char* text) : number(atoi(strrchr(text, ']') + 2)) {
        for (const char* row = text + 1; *row == '"' || *row == '['; ) {
            const char* end = strpbrk(row + 1, "\"]");
            strings.emplace_back(row + 1, end);
            ints.emplace_back();
            for (row++; row < end; row += 2) ints.back().push_back(*row - '0');
            row = end + 2;
        }
    }
};

#ifdef MAZE_ESCAPE_METHOD
#include <bits/stdc++.h>
using namespace std;
#endif

#define main maze_escape_own_main
#include "solution.cpp"

// Not "int", which contest code often redefines.
extern "C" signed maze_escape_call(const char* maze_escape_text) {
    MazeEscapeInput maze_escape_input(maze_escape_text);
#ifdef MAZE_ESCAPE_METHOD
    auto maze_escape_owner = new Solution();
#endif
    return MAZE_ESCAPE_CALL;
}
