class Solution
{
public:
    int n;
    bool seen[100][100][2];
    queue<vector<int>> bfs;

    void tryPush(int r, int c, int pos, int cnt)
    {
        if (seen[r][c][pos]) return;
        seen[r][c][pos] = true;
        bfs.push({r, c, pos, cnt});
    }

    int minimumMoves(vector<vector<int>>& grid)
    {
        n = grid.size();
        memset(seen, false, sizeof seen);
        bfs = {};
        tryPush(0, 0, 0, 0);
        while (!bfs.empty())
        {
            vector<int> v = bfs.front();
            bfs.pop();
            int r = v[0], c = v[1], pos = v[2], cnt = v[3];
            if (r == n - 1 && c == n - 2 && pos == 0)
                return cnt;

            if (pos = 0) // horizontal
            {
                if (c + 2 < n && grid[r][c + 2] != 1)
                    tryPush(r, c + 1, 0, cnt + 1);
                if (r + 1 < n && grid[r + 1][c] != 1 && grid[r + 1][c + 1] != 1)
                {
                    tryPush(r + 1, c, 0, cnt + 1);
                    tryPush(r, c, 1, cnt + 1);
                }
            }
            else // vertical
            {
                if (r + 2 < n && grid[r + 2][c] != 1)
                    tryPush(r + 1, c, 1, cnt + 1);
                if (c + 1 < n && grid[r][c + 1] != 1 && grid[r + 1][c + 1] != 1)
                {
                    tryPush(r, c + 1, 1, cnt + 1);
                    tryPush(r, c, 0, cnt + 1);
                }
            }
        }
        return -1;
    }
};
