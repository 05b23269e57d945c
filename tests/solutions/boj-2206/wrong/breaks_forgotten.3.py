from collections import deque
n, m = map(int, input().split())
g = [list(map(int, input())) for _ in range(n)]
v = [[0]*m for _ in range(n)]; v[0][0]=1
q = deque([(0,0,0,1)])
while q:
    a, b, c, k = q.popleft()
    if (a,b)==(n-1,m-1): print(k); break
    for dx,dy in (1,0),(0,-1),(0,1),(-1,0):
        x=a+dx;y=b+dy
        if 0<=x<n and 0<=y<m and not v[x][y]:
            v[x][y]=1
            if c+g[x][y]<2: q.append((x,y,c+g[x][y],k+1))
else: print(-1)
