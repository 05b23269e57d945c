const [size, ...maze] = require("fs").readFileSync(0, "utf-8").trimEnd().split("\n");
const [N, M] = size.split(" ").map(Number);

function solution() {
  const visited = maze.map(() => Array.from({ length: M }, () => Array(64).fill(false)));
  const sr = maze.findIndex((row) => row.includes("0"));
  const queue = [[sr, maze[sr].indexOf("0"), 0, 0]];
  visited[sr][queue[0][1]][0] = true;
  for (let i = 0; i < queue.length; i++) {
    const [r, c, keys, moves] = queue[i];
    if (maze[r][c] === "1") return moves;
    for (const [nr, nc] of [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]]) {
      if (nr < 0 || nr >= N || nc < 0 || nc >= M || maze[nr][nc] === "#") continue;
      const door = "ABCDEF".indexOf(maze[nr][nc]);
      const key = "abcdef".indexOf(maze[nr][nc]);
      if (door >= 0 && !(keys & (1 << door))) continue;
      const next = key >= 0 ? keys | (1 << key) : keys;
      if (visited[nr][nc][next]) continue;
      visited[nr][nc][next] = true;
      queue.push([nr, nc, next, moves + 1]);
    }
  }
  return -1;
}
console.log(solution());
