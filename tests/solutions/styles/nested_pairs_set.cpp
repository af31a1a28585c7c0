#define pii pair<int,int>
class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int n=grid.size();
        queue<pair<pii,pair<bool,int>>> q; // {{row,col},{horizontal,steps}}
        set<pair<pii,bool>> st;
        q.push({{0,0},{true,0}});
        while(!q.empty()){
            auto it=q.front(); q.pop();
            int i=it.first.first, j=it.first.second, cnt=it.second.second;
            bool hor=it.second.first;
            if(!st.insert({it.first,hor}).second) continue;
            if(i==n-1 && j==n-2) return cnt;
            if(hor && j+2<n && !grid[i][j+2]) q.push({{i,j+1},{true,cnt+1}});
            if(!hor && i+2<n && !grid[i+2][j]) q.push({{i+1,j},{false,cnt+1}});
            if(i+1<n && j+1<n && !grid[i+1][j] && !grid[i][j+1] && !grid[i+1][j+1]){
                q.push({{i+hor,j+!hor},{hor,cnt+1}});
                q.push({{i,j},{!hor,cnt+1}});
            }
        }
        return -1;
    }
};
