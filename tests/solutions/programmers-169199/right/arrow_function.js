const WAYS = [[0, -1], [0, 1], [-1, 0], [1, 0]];

const solution = (board) => {
  const free = (y, x) => board[y] !== undefined && board[y][x] !== undefined && board[y][x] !== "D";
  const sy = board.findIndex((line) => line.includes("R"));
  const queue = [{ y: sy, x: board[sy].indexOf("R"), n: 0 }];
  const seen = new Set();
  for (let head = 0; head < queue.length; head++) {
    const { y, x, n } = queue[head];
    if (board[y][x] === "G") return n;
    if (seen.has(`${y},${x}`)) continue;
    seen.add(`${y},${x}`);
    WAYS.forEach(([dy, dx]) => {
      let k = 0;
      while (free(y + dy * (k + 1), x + dx * (k + 1))) k++;
      queue.push({ y: y + dy * k, x: x + dx * k, n: n + 1 });
    });
  }
  return -1;
};

console.log(solution(["R..", "...", "..G"]));
