const [h,...g]=require('fs').readFileSync('dev/stdin').toString().trim().split('\n');const [n,m]=h.split(' ').map(Number);
const v=Array.from({length:n},()=>Array.from({length:m},()=>[0,0]));const q=[[0,0,0,1]];let i=0;
while(i<q.length){const [a,b,c,d]=q[i++];if(a==n-1&&b==m-1){console.log("%d",d);return}
for(const [x,y] of [[a+1,b],[a-1,b],[a,b+1],[a,b-1]]){if(!g[x]||!g[x][y])continue;const e=c+ +g[x][y];if(e>1||v[x][y][e])continue;v[x][y][e]=1;q.push([x,y,e,d+1])}}
console.log(-1)
