from collections import deque
def solution(maps):
    n,m=len(maps),len(maps[0]); q=deque([(0,0)]); s={(0,0)}; c=0
    while q:
        a,b=q.popleft(); c+=1
        for x,y in (a,b+1),(a,b-1),(a+1,b),(a-1,b):
            if 0<=x<n and 0<=y<m and maps[x][y] and (x,y) not in s: s.add((x,y)); q.append((x,y))
    return c if (n-1,m-1) in s else -1
