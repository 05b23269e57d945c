class Solution {
public:
    int m, n;

    int bfs(vector<vector<int>>& g) {
        vector<int> d(m * n, INT_MAX), q{0};
        int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
        d[0] = 0;
        for (size_t h = 0; h < q.size(); h++)
            for (int i = 0; i < 4; i++) {
                int r = q[h] / n + dr[i], c = q[h] % n + dc[i];
                if (r < 0 || c < 0 || r >= m || c >= n || g[r][c] || d[r * n + c] != INT_MAX) continue;
                d[r * n + c] = d[q[h]] + 1;
                q.push_back(r * n + c);
            }
        return d.back();
    }

    int pick(vector<vector<int>>& g, int from, int k) {
        int best = bfs(g);
        for (int p = from; k > 0 && p < m * n; p++) {
            if (!g[p / n][p % n]) continue;
            g[p / n][p % n] = 0;
            best = min(best, pick(g, p + 1, k - 1));
            g[p / n][p % n] = 1;
        }
        return best;
    }

    int shortestPath(vector<vector<int>>& grid, int k) {
        m = grid.size(), n = grid[0].size();
        int best = pick(grid, 0, k);
        return best == INT_MAX ? -1 : best;
    }
};
