function solution(maps) {
  const spot = {};
  maps.forEach((row, y) => [...row].forEach((ch, x) => (spot[ch] = [x, y])));
  function go([r0, c0], [r1, c1]) {
    const steps = new Map([[r0 * 1000 + c0, 0]]);
    for (const [key, n] of steps) {
      const [r, c] = [Math.floor(key / 1000), key % 1000];
      if (r === r1 && c === c1) return n;
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (maps[y]?.[x] && maps[y][x] !== "X" && !steps.has(y * 1000 + x)) steps.set(y * 1000 + x, n + 1);
      }
    }
    return -1e9;
  }
  return Math.max(-1, go(spot.S, spot.L) + go(spot.L, spot.E));
}
