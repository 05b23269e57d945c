const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [h, w] = input.shift().split(" ").map(Number);
const start = input.join("").indexOf("0");
const queue = [{ y: Math.floor(start / w), x: start % w, time: 0 }];
const seen = new Set([`${queue[0].y},${queue[0].x},0`]);
let keys = 0;
let answer = -1;
for (const { y, x, time } of queue) {
  if (input[y][x] === "1") {
    answer = time;
    break;
  }
  for (const [ny, nx] of [[y - 1, x], [y, x + 1], [y + 1, x], [y, x - 1]]) {
    if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
    const ch = input[ny][nx];
    if (ch === "#") continue;
    if (/[A-F]/.test(ch) && !(keys & (1 << (ch.charCodeAt(0) - 65)))) continue;
    if (/[a-f]/.test(ch)) keys |= 1 << (ch.charCodeAt(0) - 97);
    const id = `${ny},${nx},${keys}`;
    if (seen.has(id)) continue;
    seen.add(id);
    queue.push({ y: ny, x: nx, time: time + 1 });
  }
}
console.log(answer);
