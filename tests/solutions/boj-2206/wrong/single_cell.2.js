const data = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const n = +data[0], m = +data[1], board = data.slice(2);

const solve = () => {
  const dist = new Int32Array(n * m * 2);
  const queue = [0];
  dist[0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const state = queue[head];
    const r = Math.floor((state >> 1) / m), c = (state >> 1) % m;
    for (const [nr, nc] of [[r, c - 1], [r, c + 1], [r - 1, c], [r + 1, c]]) {
      if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
      const broken = (state & 1) + (board[nr][nc] === "1" ? 1 : 0);
      const next = (nr * m + nc) * 2 + broken;
      if (broken > 1 || dist[next]) continue;
      dist[next] = dist[state] + 1;
      if (nr === n - 1 && nc === m - 1) return dist[next];
      queue.push(next);
    }
  }
  return -1;
};
console.log(solve());
