function dfs(grid, y, x, goal) {
  const cell = grid[y]?.[x];
  if (!cell || cell === "X") return -1;
  if (cell === goal) return 0;
  grid[y][x] = "X";
  for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const rest = dfs(grid, y + dy, x + dx, goal);
    if (rest >= 0) return rest + 1;
  }
  return -1;
}

function solution(maps) {
  const y = maps.findIndex((row) => row.includes("L"));
  const legs = ["S", "E"].map((goal) => dfs(maps.map((row) => row.split("")), y, maps[y].indexOf("L"), goal));
  return Math.min(...legs) < 0 ? -1 : legs[0] + legs[1];
}
