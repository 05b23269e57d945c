const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const input = [];

rl.on("line", (line) => {
  input.push(line);
}).on("close", () => {
  const [N, M] = input.shift().split(" ").map((v) => parseInt(v));
  const visited = [new Uint8Array(N * M), new Uint8Array(N * M)];
  const dx = [-1, 0, 1, 0], dy = [0, 1, 0, -1];
  let now = [[0, 0, 0]];
  visited[0][0] = 1;
  for (let count = 1; now.length; count++) {
    const next = [];
    for (const [x, y, used] of now) {
      if (x === N - 1 && y === M - 1) {
        console.log(count);
        process.exit(0);
      }
      for (let i = 0; i < 4; i++) {
        const nx = x + dx[i], ny = y + dy[i];
        if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
        const k = used + Number(input[nx][ny]);
        if (k > 1 || visited[k][nx * M + ny]) continue;
        visited[k][nx * M + ny] = 1;
        next.push([nx, ny, k]);
      }
    }
    now = next;
  }
  console.log(-1);
  process.exit(0);
});
