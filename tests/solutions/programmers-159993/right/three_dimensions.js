// visited[레버][행][열]
const visited = [0, 1].map(() => Array.from({ length: 100 }, () => new Uint8Array(100)));

function solution(maps) {
  const top = maps.findIndex((row) => row.includes("S"));
  queue = [[top, maps[top].indexOf("S"), 0, 0]];
  for (const [r, c, lever, time] of queue) {
    if (lever && maps[r][c] === "E") return time;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      const letter = maps[nr]?.[nc] ?? "X";
      const next = letter === "L" ? 1 : lever;
      if (letter === "X" || visited[next][nr][nc]) continue;
      visited[next][nr][nc] = 1;
      queue.push([nr, nc, next, time + 1]);
    }
  }
  return -1;
}

console.log(solution([
  "SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE",
]));
