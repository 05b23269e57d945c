function solution(board) {
  const map = board.map((s) => [...s]);
  const top = board.findIndex((s) => s.includes("R"));
  let layer = [[top, board[top].indexOf("R")]];
  for (let answer = 1; layer.length > 0; answer++) {
    const next = [];
    for (const [i, j] of layer) {
      for (const [a, b] of [[i, j + 1], [i + 1, j], [i, j - 1], [i - 1, j]]) {
        const cell = map[a] && map[a][b];
        if (cell === "G") return answer;
        if (cell !== ".") continue;
        map[a][b] = "v";
        next.push([a, b]);
      }
    }
    layer = next;
  }
  return -1;
}
