def solution(maps):
    n, m = len(maps), len(maps[0])
    text = "".join(maps)
    stamp = [0] * (n * m)
    answer = 0
    for turn, (a, b) in enumerate(["SL", "LE"], 1):
        now = [text.index(a)]
        stamp[now[0]] = turn
        while now and stamp[text.index(b)] != turn:
            later = []
            for v in now:
                r, c = divmod(v, m)
                for u, ok in (v - m, r > 0), (v + m, r < n - 1), (v - 1, c > 0), (v + 1, c < m - 1):
                    if ok and text[u] != "X" and stamp[u] != turn:
                        stamp[u] = turn
                        later.append(u)
            now = later
            answer += 1
        if not now:
            return -1
    return answer
