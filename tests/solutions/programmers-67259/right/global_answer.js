let answer = Infinity;
const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function solution(board) {
  const N = board.length;
  const table = board.map((row) => row.map(() => Array(4).fill(Infinity)));
  const queue = [[0, 0, null, 0]];
  board[0][0] = 1;
  while (queue.length > 0) {
    const [y, x, from, price] = queue.shift();
    if (y === N - 1 && x === N - 1) answer = Math.min(answer, price);
    dirs.forEach(([dy, dx], to) => {
      if (board[y + dy]?.[x + dx] !== 0) return;
      const next = price + (from === null || from === to ? 100 : 600);
      if (next >= table[y + dy][x + dx][to]) return;
      table[y + dy][x + dx][to] = next;
      queue.push([y + dy, x + dx, to, next]);
    });
  }
  console.log(table[N - 1][N - 1]);
  return answer;
}
