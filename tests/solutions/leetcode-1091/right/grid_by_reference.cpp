class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1 || grid[n - 1][n - 1] == 1) return -1;
        queue<pair<int, int>> q;
        q.push({0, 0});
        grid[0][0] = 1;
        while (!q.empty()) {
            auto [x, y] = q.front();
            q.pop();
            for (int i = max(0, x - 1); i <= min(n - 1, x + 1); i++)
                for (int j = max(0, y - 1); j <= min(n - 1, y + 1); j++)
                    if (!grid[i][j]) {
                        grid[i][j] = grid[x][y] + 1;
                        q.push({i, j});
                    }
        }
        return grid[n - 1][n - 1] ? grid[n - 1][n - 1] : -1;
    }
};
