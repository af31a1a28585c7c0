#include <queue>
#include <tuple>
#include <vector>
using namespace std;

class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid)
    {
        int n = grid.size();
        vector<vector<int>> mask(n, vector<int>(n, 0));
        queue<tuple<int, int, int, int>> bfs;
        bfs.emplace(0, 0, 1, 0);
        while (!bfs.empty())
        {
            int row, col, bit, len;
            tie(row, col, bit, len) = bfs.front();
            bfs.pop();
            if (mask[row][col] & bit)
                continue;
            mask[row][col] = bit;
            if (bit == 1 && row == n - 1 && col == n - 2)
                return len;
            bool square = row + 1 < n && col + 1 < n && grid[row + 1][col] == 0 &&
                          grid[row][col + 1] == 0 && grid[row + 1][col + 1] == 0;
            if (square)
                bfs.emplace(row, col, 3 - bit, len + 1);
            if (bit == 1 ? (col + 2 < n && grid[row][col + 2] == 0) : square)
                bfs.emplace(row, col + 1, bit, len + 1);
            if (bit == 2 ? (row + 2 < n && grid[row + 2][col] == 0) : square)
                bfs.emplace(row + 1, col, bit, len + 1);
        }
        return -1;
    }
};
