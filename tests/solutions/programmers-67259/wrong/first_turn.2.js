function solution(board) {
  const len = board.length;
  const dr = [0, 1, 0, -1], dc = [1, 0, -1, 0];
  const best = board.map((line) => line.map(() => [1e9, 1e9, 1e9, 1e9]));
  const list = [{ r: 0, c: 0, d: -1, sum: 0 }];
  for (const cur of list) {
    for (let d = 0; d < 4; d++) {
      const r = cur.r + dr[d], c = cur.c + dc[d];
      if (r < 0 || c < 0 || r >= len || c >= len || board[r][c]) continue;
      const sum = cur.sum + (cur.d === d ? 100 : 600);
      if (sum < best[r][c][d]) {
        best[r][c][d] = sum;
        list.push({ r, c, d, sum });
      }
    }
  }
  return Math.min(...best[len - 1][len - 1]);
}
