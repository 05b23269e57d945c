function solution(maps) {
  const y = maps.findIndex((row) => row.includes("S"));
  const queue = [[y, maps[y].indexOf("S"), 0, 0]];
  const used = new Set();
  function step() {
    if (queue.length === 0) return -1;
    let [r, c, lever, time] = queue.shift();
    const cell = maps[r]?.[c] || "X";
    if (cell === "L") lever = 1;
    if (cell === "E" && lever) return time;
    if (cell !== "X" && !used.has((r * 100 + c) * 2 + lever)) {
      used.add((r * 100 + c) * 2 + lever);
      for (const k of [-1, 1]) queue.push([r + k, c, lever, time + 1], [r, c + k, lever, time + 1]);
    }
    return step();
  }
  return step();
}
