const lines = [];
const rl = require("readline").createInterface({ input: process.stdin });
rl.on("line", (line) => lines.push(line));
rl.on("close", () => console.log(escapeMaze()));

function escapeMaze() {
  const width = Number(lines[0].split(" ")[1]) + 1;
  const flat = lines.slice(1).join("#");
  const from = flat.indexOf("0"), to = flat.indexOf("1");
  const dist = new Map([[from * 64, 0]]);
  for (const [state, moves] of dist) {
    const at = state >> 6;
    if (at === to) return moves;
    for (const next of [at - width, at + width, at - 1, at + 1]) {
      const ch = flat[next] || "#";
      let keys = state & 63;
      if (ch === "#") continue;
      if (ch >= "a") keys |= 1 << (ch.charCodeAt(0) - 97);
      else if (ch >= "A" && !((keys >> (ch.charCodeAt(0) - 65)) & 1)) continue;
      if (!dist.has(next * 64 + keys)) dist.set(next * 64 + keys, moves + 1);
    }
  }
  return -1;
}
