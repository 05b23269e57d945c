const [first, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = first.split(" ").map(Number);
const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];
const dist = rows.map(() => new Array(m).fill(0));
const queue = [[0, 0]];
dist[0][0] = 1;
for (const [x, y] of queue) {
  for (let i = 0; i < 4; i++) {
    const nx = x + dx[i];
    const ny = y + dy[i];
    if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
    if (rows[nx][ny] === "1" || dist[nx][ny] > 0) continue;
    dist[nx][ny] = dist[x][y] + 1;
    queue.push([nx, ny]);
  }
}
console.log(dist[n - 1][m - 1]);
