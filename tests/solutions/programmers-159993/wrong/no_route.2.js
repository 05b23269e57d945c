function solution(maps) {
  const cols = maps[0].length + 1;
  const text = maps.join("X");
  const best = Array(text.length).fill(Infinity);
  const work = [text.indexOf("L")];
  best[work[0]] = 0;
  for (const u of work) {
    for (const v of [u + cols, u + 1, u - 1, u - cols]) {
      if (text[v] !== "X" && best[v] > best[u] + 1) {
        best[v] = best[u] + 1;
        work.push(v);
      }
    }
  }
  return best[text.indexOf("S")] + best[text.indexOf("E")];
}
