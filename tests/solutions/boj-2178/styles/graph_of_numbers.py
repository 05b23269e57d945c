from collections import defaultdict, deque
n, m = map(int, input().split())
s = "".join(input() for _ in range(n))
graph = defaultdict(list)
for v in range(n * m):
    for u in ([v + 1] if (v + 1) % m else []) + ([v + m] if v + m < n * m else []):
        if s[v] == s[u] == "1":
            graph[v].append(u)
            graph[u].append(v)
dist = [0] * (n * m)
dist[0] = 1
q = deque([0])
while q:
    v = q.popleft()
    for u in graph[v]:
        if not dist[u]:
            dist[u] = dist[v] + 1
            q.append(u)
print(dist[-1])
