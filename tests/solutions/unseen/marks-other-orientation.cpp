class Solution {
public:
    struct Snake { int row, col; bool vertical; };
    int minimumMoves(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<vector<bool>> visH(n, vector<bool>(n)), visV(n, vector<bool>(n));
        queue<Snake> q;
        q.push({0, 0, false});
        visH[0][0] = true;
        for (int moves = 0; !q.empty(); moves++) {
            for (int k = q.size(); k > 0; k--) {
                Snake s = q.front(); q.pop();
                int i = s.row, j = s.col;
                if (!s.vertical) {
                    if (i == n - 1 && j == n - 2) return moves;
                    if (j + 2 < n && grid[i][j+2] == 0 && !visH[i][j+1]) { visH[i][j+1] = true; q.push({i, j+1, false}); }
                    if (i + 1 < n && grid[i+1][j] == 0 && grid[i+1][j+1] == 0) {
                        if (!visH[i+1][j]) { visH[i+1][j] = true; q.push({i+1, j, false}); }
                        if (!visV[i][j]) { visV[i][j] = true; q.push({i, j, true}); }
                    }
                } else {
                    if (i + 2 < n && grid[i+2][j] == 0 && !visV[i+1][j]) { visV[i+1][j] = true; q.push({i+1, j, true}); }
                    if (j + 1 < n && grid[i][j+1] == 0 && grid[i+1][j+1] == 0) {
                        if (!visV[i][j+1]) { visH[i][j+1] = true; q.push({i, j+1, true}); }
                        if (!visH[i][j]) { visH[i][j] = true; q.push({i, j, false}); }
                    }
                }
            }
        }
        return -1;
    }
};
