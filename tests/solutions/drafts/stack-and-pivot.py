import collections
class Solution:
    def minimumMoves(self, g: List[List[int]]) -> int:
        n=len(g)
        dq=collections.deque()
        dq.append((0,0,0,1))
        vis=set()
        res=0
        while dq:
            for _ in range(len(dq)):
                a,b,c,d=dq.pop()
                if (a,b,c,d)==(n-1,n-2,n-1,n-1): return res
                if (a,b,c,d) in vis: continue
                vis.add((a,b,c,d))
                if d+1<n and g[a][b+1]+g[c][d+1]==0:
                    dq.append((a,b+1,c,d+1))
                    if b==d: dq.append((a,b,a,b+1))
                if c+1<n and g[a+1][b]+g[c+1][d]==0:
                    dq.append((a+1,b,c+1,d))
                    if a==c: dq.append((c,d,c+1,d))
            res+=1
        return -1
