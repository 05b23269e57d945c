function solution(maps) {
  const seen = new Set();
  const row = maps.findIndex((line) => /S/.test(line));
  let queue = [[row, maps[row].search("S"), 0]];
  let pulled = false;
  while (queue.length > 0) {
    const [i, j, count] = queue.shift();
    const cell = (maps[i] || "")[j];
    if (cell === "E" && pulled) return count;
    if (!cell || cell === "X" || seen.has(`${i},${j}`)) continue;
    seen.add(`${i},${j}`);
    if (cell === "L") {
      pulled = true;
      queue = [];
    }
    queue.push([i, j + 1, count + 1], [i + 1, j, count + 1], [i, j - 1, count + 1], [i - 1, j, count + 1]);
  }
  return -1;
}
