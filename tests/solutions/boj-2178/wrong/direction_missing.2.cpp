#include <bits/stdc++.h>
using namespace std;
int dx[4] = {-1, -1, 0, 0}, dy[4] = {0, 0, 1, -1}, d[101][101], n, m; string g[101];
int main(){cin>>n>>m;for(int i=0;i<n;i++)cin>>g[i];queue<pair<int,int>>q;q.push({0,0});d[0][0]=1;while(q.size()){auto[a,b]=q.front();q.pop();for(int i=0;i<4;i++){int x=a+dx[i],y=b+dy[i];if(x<0||y<0||x>=n||y>=m||g[x][y]=='0'||d[x][y])continue;d[x][y]=d[a][b]+1;q.push({x,y});}}cout<<d[n-1][m-1];}
