const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [H, W] = lines[0].split(" ").map(Number);
const grid = lines.slice(1).map((line) => line.split(" ").map(Number));

function bfs() {
  const queue = [{ r: 0, c: 0, n: 1 }];
  grid[0][0] = 0;
  while (queue.length > 0) {
    const { r, c, n } = queue.shift();
    if (r === H - 1 && c === W - 1) return n;
    [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]].forEach(([a, b]) => {
      if (a >= 0 && a < H && b >= 0 && b < W && grid[a][b] === 1) {
        grid[a][b] = 0;
        queue.push({ r: a, c: b, n: n + 1 });
      }
    });
  }
  return -1;
}
console.log(bfs());
