function solution(maps) {
  const W = maps[0].length + 1;
  const line = maps.join("X");
  const bfs = (start) => {
    const dist = { [start]: 0 };
    const q = [start];
    while (q.length) {
      const cur = q.shift();
      if (cur !== start && "LE".includes(line[cur])) return [line[cur], dist[cur]];
      [cur - W, cur + W, cur - 1, cur + 1].forEach((next) => {
        if (line[next] === undefined || line[next] === "X" || next in dist) return;
        dist[next] = dist[cur] + 1;
        q.push(next);
      });
    }
    return [];
  };
  const [first, a] = bfs(line.indexOf("S"));
  if (first !== "L") return -1;
  const [second, b] = bfs(line.indexOf("L"));
  return second === "E" ? a + b : -1;
}
