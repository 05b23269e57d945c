class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        if (grid[0][0]) return -1;
        const int n = grid.size();
        vector<pair<int, int>> dirs{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        deque<array<int, 3>> dq;
        dq.push_back({0, 0, 1});
        grid[0][0] = 1;
        while (!dq.empty()) {
            auto [r, c, len] = dq.front();
            dq.pop_front();
            if (r == n - 1 && c == n - 1) return len;
            for (auto& d : dirs) {
                int nr = r + d.first, nc = c + d.second;
                if (nr < 0 || nc < 0 || nr >= n || nc >= n || grid[nr][nc]) continue;
                grid[nr][nc] = 1;
                dq.push_back({nr, nc, len + 1});
            }
        }
        return -1;
    }
};
