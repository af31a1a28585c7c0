struct node { int x, y, t; } que[20020];
int mp[105][105], f[105][105][2], hh, tt;

void ins(int x, int y, int t, int v)
{
    if (!mp[x][y] || !mp[x + t][y + !t] || ~f[x][y][t]) return;
    f[x][y][t] = v;
    que[++tt] = {x, y, t};
}

class Solution {
public:
    int minimumMoves(vector<vector<int>>& g)
    {
        int n = g.size();
        memset(mp, 0, sizeof mp), memset(f, -1, sizeof f);
        for (int i = 1; i <= n; i ++ )
            for (int j = 1; j <= n; j ++ ) mp[i][j] = !g[i - 1][j - 1]; // 1 表示可走
        hh = 0, tt = -1;
        ins(1, 1, 0, 0);
        while (hh <= tt)
        {
            node u = que[hh ++ ];
            int w = f[u.x][u.y][u.t] + 1;
            ins(u.x, u.y + 1, u.t, w);
            ins(u.x + 1, u.y, u.t, w);
            if (mp[u.x + 1][u.y + 1]) ins(u.x, u.y, !u.t, w);
        }
        return f[n][n - 1][0];
    }
};
