#include <cstdio>
#include <queue>
#include <tuple>
using namespace std;
bool open[51][51][64]; char s[51][52]; int n,m,dup,write;
int main(){scanf("%d %d",&n,&m);queue<tuple<int,int,int,int>>q;for(int i=0;i<n;i++){scanf("%s",s[i]);for(int j=0;j<m;j++)if(s[i][j]=='0')q.push({i,j,0,0});}
while(q.size()){auto[a,b,k,d]=q.front();q.pop();if(a<0||b<0||a>=n||b>=m||s[a][b]=='#')continue;char c=s[a][b];if(c=='1')return !printf("%d",d);if(c>='a')k|=1<<c-'a';else if(c>='A'&&!(k>>c-'A'&1))continue;if(open[a][b][k])continue;open[a][b][k]=1;q.push({a+1,b,k,d+1});q.push({a-1,b,k,d+1});q.push({a,b+1,k,d+1});q.push({a,b-1,k,d+1});}puts("-1");}
