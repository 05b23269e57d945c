function solution(maps) {
  const NEVER = 100 * 100;
  const span = maps[0].length + 1;
  const all = maps.join("X");
  const between = (a, b) => {
    const when = new Int32Array(all.length).fill(-1);
    const list = [all.indexOf(a)];
    when[list[0]] = 0;
    for (const p of list) {
      for (const step of [1, -1, span, -span]) {
        if (when[p + step] === -1 && all[p + step] !== "X") when[list[list.push(p + step) - 1]] = when[p] + 1;
      }
    }
    return when[all.indexOf(b)] < 0 ? NEVER : when[all.indexOf(b)];
  };
  const total = between("S", "L") + between("L", "E");
  return total >= NEVER ? -1 : total;
}
