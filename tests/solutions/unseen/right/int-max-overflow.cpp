class Solution {
public:
    int minimumMoves(vector<vector<int>>& a) {
        const int n = a.size(), INF = INT_MAX / 2;
        vector<vector<int>> H(n + 1, vector<int>(n + 1, INF)), V = H;
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= n; ++j) {
                if (a[i-1][j-1]) continue;
                bool h = j < n && !a[i-1][j], v = i < n && !a[i][j-1];
                if (h) H[i][j] = min(H[i-1][j], H[i][j-1]) + 1;
                if (v) V[i][j] = min(V[i-1][j], V[i][j-1]) + 1;
                if (i == 1 && j == 1) H[i][j] = 0;
                if (h && v && !a[i][j]) {
                    H[i][j] = min(H[i][j], V[i][j] + 1);
                    V[i][j] = min(V[i][j], H[i][j] + 1);
                }
            }
        return H[n][n-1] >= INF ? -1 : H[n][n-1];
    }
};
