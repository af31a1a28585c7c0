#include <bits/stdc++.h>
using namespace std;
#define F first
#define S second
typedef pair<int,int> pii;
typedef pair<pii,pii> snake;

class Solution {
public:
    int minimumMoves(vector<vector<int>>& a) {
        int n=a.size();
        if(a[n-1][n-1] || a[n-2][n-1]) return -1;
        map<snake,int> d;
        deque<snake> dq;
        snake src={{0,0},{0,1}}, dst={{n-1,n-2},{n-1,n-1}};
        d[src]=0;
        dq.push_back(src);
        auto ok=[&](int x,int y){ return x<n && y<n && a[x][y]==0; };
        while(dq.size()){
            snake u=dq.front(); dq.pop_front();
            pii t=u.F, h=u.S;
            vector<snake> adj;
            if(ok(t.F,t.S+1) && ok(h.F,h.S+1)) adj.push_back({{t.F,t.S+1},{h.F,h.S+1}});
            if(ok(t.F+1,t.S) && ok(h.F+1,h.S)) adj.push_back({{t.F+1,t.S},{h.F+1,h.S}});
            if(t.F==h.F && ok(t.F+1,t.S) && ok(h.F+1,h.S)) adj.push_back({t,{t.F+1,t.S}});
            if(t.S==h.S && ok(t.F,t.S+1)) adj.push_back({t,{t.F,t.S+1}});
            for(auto &v:adj) if(!d.count(v)){
                d[v]=d[u]+1;
                dq.push_back(v);
            }
        }
        return d[dst];
    }
};
