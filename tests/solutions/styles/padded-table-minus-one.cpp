#include <algorithm>
#include <vector>
using namespace std;

class Solution {
    static int after(int moves) { return moves < 0 ? -1 : moves + 1; }

    static int better(int a, int b) {
        if (a == -1) return b;
        if (b == -1) return a;
        return min(a, b);
    }

public:
    int minimumMoves(vector<vector<int>>& grid) {
        if (grid.empty()) return -1;
        int n = grid.size();
        vector<vector<int>> across(n + 1, vector<int>(n + 1, -1)), down = across;
        across[1][1] = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (grid[i - 1][j - 1]) continue;
                bool right = j < n && !grid[i - 1][j];
                bool below = i < n && !grid[i][j - 1];
                if (right && i + j > 2) across[i][j] = after(better(across[i - 1][j], across[i][j - 1]));
                if (below) down[i][j] = after(better(down[i - 1][j], down[i][j - 1]));
                if (right && below && !grid[i][j]) {
                    int a = across[i][j], d = down[i][j];
                    across[i][j] = better(a, after(d));
                    down[i][j] = better(d, after(a));
                }
            }
        }
        return across[n][n - 1];
    }
};
