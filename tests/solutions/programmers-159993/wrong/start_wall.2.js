function solution(maps) {
  const board = maps.map((row) => [...row]);
  const locate = (mark) => board.flatMap((row, y) => (row.includes(mark) ? [y, row.indexOf(mark)] : []));
  const [start, lever] = [locate("S"), locate("L")];
  board[start[0]][start[1]] = "X";

  function search([y, x], goal) {
    const copy = board.map((row) => row.slice());
    const queue = [{ y, x, steps: 0 }];
    while (queue.length) {
      const { y, x, steps } = queue.shift();
      for (const [ny, nx] of [[y - 1, x], [y, x + 1], [y + 1, x], [y, x - 1]]) {
        if (!copy[ny] || !copy[ny][nx] || copy[ny][nx] === "X") continue;
        if (copy[ny][nx] === goal) return steps + 1;
        copy[ny][nx] = "X";
        queue.push({ y: ny, x: nx, steps: steps + 1 });
      }
    }
    return NaN;
  }
  return search(start, "L") + search(lever, "E") || -1;
}
