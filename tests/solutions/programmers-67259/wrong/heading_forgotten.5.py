from collections import deque
def solution(board):
    def bfs(s):
        n=len(board); v=[[1e9]*n for _ in range(n)]; v[0][0]=0; q=deque([s])
        while q:
            x,y,c,d=q.popleft()
            for i,(a,b) in enumerate([(-1,0),(0,-1),(1,0),(0,1)]):
                nx,ny=x+a,y+b; k=c+100 if i==d else c+600
                if 0<=nx<n and 0<=ny<n and board[nx][ny]==0 and v[nx][ny]>k:
                    v[nx][ny]=k; q.append((nx,ny,k,i))
        return v[-1][-1]
    return min(bfs((0,0,0,2)),bfs((0,0,0,3)))
