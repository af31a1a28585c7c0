class Solution {
    struct Node {
        int r, c;
        bool vertical;
    };

    int dist[101][101][2];
    std::queue<Node> work;

    void relax(const Node& from, Node to)
    {
        if (dist[to.r][to.c][to.vertical] >= 0)
            return;
        dist[to.r][to.c][to.vertical] = dist[from.r][from.c][from.vertical] + 1;
        work.push(to);
    }

public:
    int minimumMoves(vector<vector<int>>& grid)
    {
        const int n = static_cast<int>(grid.size());
        memset(dist, -1, sizeof(dist));
        dist[0][0][0] = 0;
        work.push(Node{0, 0, false});

        while (!work.empty())
        {
            Node cur = work.front();
            work.pop();
            const int r = cur.r, c = cur.c;

            // crawl forward
            if (!cur.vertical && c + 2 < n && grid[r][c + 2] == 0)
                relax(cur, Node{r, c + 1, false});
            if (cur.vertical && r + 2 < n && grid[r + 2][c] == 0)
                relax(cur, Node{r + 1, c, true});

            // turn
            if (r + 1 < n && c + 1 < n && grid[r + 1][c] == 0 && grid[r][c + 1] == 0 && grid[r + 1][c + 1] == 0)
            {
                relax(cur, Node{r, c, !cur.vertical});
            }
        }
        return dist[n - 1][n - 2][0];
    }
};
