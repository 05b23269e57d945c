function solution(maps) {
  const n = maps.length, m = maps[0].length;
  const bfs = (from, to) => {
    const visited = Array(n).fill(Array(m).fill(false));
    const row = maps.findIndex((s) => s.includes(from)), col = maps[row].indexOf(from);
    const queue = [[row, col, 0]];
    visited[row][col] = true;
    while (queue.length) {
      const [x, y, time] = queue.shift();
      if (maps[x][y] === to) return time;
      for (const [a, b] of [[x - 1, y], [x, y + 1], [x + 1, y], [x, y - 1]]) {
        if (a < 0 || b < 0 || a >= n || b >= m || maps[a][b] === "X" || visited[a][b]) continue;
        visited[a][b] = true;
        queue.push([a, b, time + 1]);
      }
    }
    return -1;
  };
  const lever = bfs("S", "L"), exit = bfs("L", "E");
  return lever < 0 || exit < 0 ? -1 : lever + exit;
}
