function solution(board) {
  const n = board.length;
  const memo = Array.from({ length: n }, () => Array(n).fill(Infinity));

  function build(y, x, dir, cost) {
    if (y < 0 || x < 0 || y >= n || x >= n || board[y][x] === 1) return;
    if (cost > memo[y][x]) return;
    memo[y][x] = cost;
    const pay = (to) => cost + (dir === "" || dir === to ? 100 : 600);
    build(y, x + 1, "R", pay("R"));
    build(y + 1, x, "D", pay("D"));
    build(y, x - 1, "L", pay("L"));
    build(y - 1, x, "U", pay("U"));
  }

  build(0, 0, "", 0);
  return memo[n - 1][n - 1];
}
