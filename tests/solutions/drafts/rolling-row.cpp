class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size(), inf = 1e8;
        vector<int> H(n, inf), V(n, inf); // one row at a time
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                bool h = c + 1 < n && !grid[r][c] && !grid[r][c + 1];
                bool v = r + 1 < n && !grid[r][c] && !grid[r + 1][c];
                if (r == 0 && c == 0) H[c] = 0;
                else if (h) H[c] = min(H[c], c ? H[c - 1] : inf) + 1;
                else H[c] = inf;
                if (v) V[c] = min(V[c], c ? V[c - 1] : inf) + 1;
                if (h && v && !grid[r + 1][c + 1]) {
                    V[c] = min(V[c], H[c] + 1);
                    H[c] = min(H[c], V[c] + 1);
                }
            }
        }
        return H[n - 2] < inf ? H[n - 2] : -1;
    }
};
