class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        n = len(grid)
        # 四周加一圈墙，下标从1开始
        g = [[1]*(n+2)] + [[1]+row+[1] for row in grid] + [[1]*(n+2)]
        vis = {(1,1,0)}
        cur, step = [(1,1,0)], 0
        while cur:
            step += 1
            nxt = []
            for X,Y,S in cur:
                for t in (X+1,Y,S), (X,Y+1,S), (X,Y,S^1):
                    x,y,s = t
                    if t in vis or g[x][y] or g[x+s][y+1-s]: continue
                    if s != S and g[x+1][y+1]: continue  # 旋转
                    if t == (n,n-1,0): return step
                    vis.add(t)
                    nxt.append(t)
            cur = nxt
        return -1
