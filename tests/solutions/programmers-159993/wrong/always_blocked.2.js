function solution(maps) {
  const w = maps[0].length + 1;
  const cells = [...maps.join("X")];
  const [s, l, e] = [..."SLE"].map((mark) => cells.indexOf(mark));
  const time = (from, to) => {
    let result = -1;
    for (let ring = [from], t = 1; ring.length; t++) {
      ring = ring.flatMap((p) => [p + 1, p - 1, p + w, p - w]).filter((p) => cells[p] && cells[p] != "X" && (cells[p] = "X"));
      if (ring.includes(to)) result = t;
    }
    return result;
  };
  const legs = [time(s, l), time(l, e)];
  return legs.includes(-1) ? -1 : legs[0] + legs[1];
}
