function walk(maps, from, to) {
  const grid = maps.map((line) => line.split(""));
  const top = grid.findIndex((line) => line.includes(from));
  const queue = [[top, grid[top].indexOf(from)]];
  grid[top][queue[0][1]] = "X";
  for (let seconds = 0; queue.length > 0; seconds++) {
    const [y, x] = queue.shift();
    if (maps[y][x] === to) return seconds;
    for (const [dy, dx] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      if ((grid[y + dy]?.[x + dx] ?? "X") === "X") continue;
      grid[y + dy][x + dx] = "X";
      queue.push([y + dy, x + dx]);
    }
  }
  return Infinity;
}

function solution(maps) {
  const total = walk(maps, "S", "L") + walk(maps, "L", "E");
  return total === Infinity ? -1 : total;
}
