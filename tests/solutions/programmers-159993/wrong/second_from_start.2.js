function reach(maps, from, to) {
  const y = maps.findIndex((row) => row.includes(from));
  const open = [[y, maps[y].indexOf(from), 0]];
  const closed = maps.map(() => []);
  for (let head = 0; head < open.length; head++) {
    const [a, b, n] = open[head];
    if (a < 0 || b < 0 || a == maps.length || b == maps[0].length || maps[a][b] == "X" || closed[a][b]) continue;
    if (maps[a][b] == to) return n;
    closed[a][b] = true;
    for (const k of [1, -1]) open.push([a + k, b, n + 1], [a, b + k, n + 1]);
  }
  return Infinity;
}

function solution(maps) {
  const sum = reach(maps, "S", "L") + reach(maps, "S", "E");
  return isFinite(sum) ? sum : -1;
}
