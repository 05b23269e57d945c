n, m, *rows = open(0).read().split()
n, m = int(n), int(m)
w = m + 1
s = "#" * w + "#".join(rows) + "#" * (w + 1)
INF = 10 ** 9

def spread(start):
    d = [INF] * len(s)
    d[start] = 0
    q = [start]
    for p in q:
        for t in (p - w, p - 1, p + 1, p + w):
            if d[t] == INF and s[t] != "#":
                d[t] = d[p] + 1
                if s[t] == "0":
                    q.append(t)
    return d

best = min(a + b for a, b in zip(spread(w), spread(n * w + m - 1)))
print(best + 1 if best < INF else -1)
