const fs = require("fs");
const path = require("path");
const local = path.join(__dirname, "input.txt");
const filePath = process.platform === "linux" ? "/dev/stdin" : local;
const input = fs.readFileSync(filePath).toString().trim().split("\n");

const [N, M] = input.shift().split(" ").map(Number);
const map = input.map((line) => line.split("").map(Number));
const count = Array.from({ length: N }, () => Array(M).fill(0));
const queue = [[0, 0]];
count[0][0] = 1;
while (queue.length) {
  const [y, x] = queue.shift();
  for (const [dy, dx] of [[0, -1], [0, 1], [-1, 0], [1, 0]]) {
    const ny = y + dy, nx = x + dx;
    if (map[ny]?.[nx] === 1 && count[ny][nx] === 0) {
      count[ny][nx] = count[y][x] + 1;
      queue.push([ny, nx]);
    }
  }
}
console.log(count[N - 1][M - 1]);
