function solution(maps) {
  const known = new Set();
  let wave = maps.flatMap((row, i) => (row.includes("S") ? [[i, row.indexOf("S"), false]] : []));
  for (let second = 0; wave.length; second++) {
    const following = [];
    for (const [i, j, lever] of wave) {
      for (const [p, q] of [[i, j - 1], [i - 1, j], [i, j + 1], [i + 1, j]]) {
        const ch = maps[p] && maps[p][q];
        if (ch === "E" && lever) return second;
        const state = [p, q, lever || ch === "L"];
        if (ch && ch !== "X" && !known.has(String(state))) following.push(state), known.add(String(state));
      }
    }
    wave = following;
  }
  return -1;
}
