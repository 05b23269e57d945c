class Solution {
    int low[40][40];
    int d[5] = {-1, 0, 1, 0, -1};
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size();
        memset(low, 0x3f, sizeof low);
        queue<tuple<int, int, int>> q;
        q.emplace(0, 0, 0);
        for (int ans = 0; !q.empty(); ++ans) {
            for (int sz = q.size(); sz--; q.pop()) {
                auto [x, y, hit] = q.front();
                if (x == m - 1 && y == n - 1) return ans;
                for (int i = 0; i < 4; ++i) {
                    int a = x + d[i], b = y + d[i + 1];
                    if (a < 0 || a >= m || b < 0 || b >= n) continue;
                    int h = hit + grid[a][b];
                    if (h <= k && h < low[a][b]) q.emplace(a, b, low[a][b] = h);
                }
            }
        }
        return -1;
    }
};
