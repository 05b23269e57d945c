const input = require("fs").readFileSync(0).toString().trim().split("\n");
const [m, n] = input[0].split(" ").map(Number);
const broken = Array.from(Array(n), () => Array(m).fill(-1));
const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const queue = [[0, 0]];
broken[0][0] = 0;
let front = 0;
while (front < queue.length) {
  const [row, col] = queue[front++];
  for (const d of dirs) {
    const r = row + d[0], c = col + d[1];
    if (r >= 0 && r < n && c >= 0 && c < m && broken[r][c] === -1) {
      broken[r][c] = broken[row][col] + Number(input[r + 1][c]);
      queue.push([r, c]);
    }
  }
}
console.log(broken[n - 1][m - 1]);
