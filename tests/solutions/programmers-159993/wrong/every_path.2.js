function solution(maps) {
  let answer = Infinity;
  const on = [0, 1].map(() => maps.map(() => []));
  function explore(i, j, lever, length) {
    if (length >= answer || !maps[i] || !maps[i][j] || maps[i][j] === "X") return;
    if (maps[i][j] === "L") lever = 1;
    if (on[lever][i][j]) return;
    if (lever && maps[i][j] === "E") answer = length;
    on[lever][i][j] = true;
    explore(i + 1, j, lever, length + 1);
    explore(i, j + 1, lever, length + 1);
    explore(i - 1, j, lever, length + 1);
    explore(i, j - 1, lever, length + 1);
    on[lever][i][j] = false;
  }
  maps.forEach((row, i) => row.includes("S") && explore(i, row.indexOf("S"), 0, 0));
  return answer === Infinity ? -1 : answer;
}
