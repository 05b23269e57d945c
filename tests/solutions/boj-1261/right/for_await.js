const rl = require("node:readline").createInterface({ input: process.stdin });

(async () => {
  const lines = [];
  for await (const line of rl) lines.push(line.trim());
  const [width, height] = lines[0].split(" ").map(Number);
  const wall = lines.slice(1).map((row) => [...row].map(Number));
  const cost = wall.map((row) => row.map(() => Infinity));
  const deque = [[0, 0]];
  cost[0][0] = 0;
  while (deque.length) {
    const [x, y] = deque.shift();
    for (const [nx, ny] of [[x, y + 1], [x + 1, y], [x, y - 1], [x - 1, y]]) {
      if (nx < 0 || ny < 0 || nx >= width || ny >= height) continue;
      if (cost[ny][nx] <= cost[y][x] + wall[ny][nx]) continue;
      cost[ny][nx] = cost[y][x] + wall[ny][nx];
      if (wall[ny][nx]) deque.push([nx, ny]);
      else deque.unshift([nx, ny]);
    }
  }
  process.stdout.write(`${cost[height - 1][width - 1]}\n`);
})();
