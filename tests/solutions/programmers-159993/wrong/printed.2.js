function solution(maps) {
  const w = maps[0].length + 1;
  const text = maps.join("X");
  const dist = new Map([[text.indexOf("L"), 0]]);
  for (const [p, d] of dist) {
    for (const next of [p + 1, p - 1, p + w, p - w]) {
      if (next >= 0 && next < text.length && text[next] !== "X" && !dist.has(next)) {
        dist.set(next, d + 1);
      }
    }
  }
  const toStart = dist.get(text.indexOf("S"));
  const toExit = dist.get(text.indexOf("E"));
  console.log(toStart && toExit ? toStart + toExit : -1);
}
