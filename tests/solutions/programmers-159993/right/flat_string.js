"use strict";

const solution = (maps) => {
  const stride = maps[0].length + 1;
  const flat = maps.splice(0).join("X");
  const time = new Map([[flat.indexOf("L"), 0]]);
  for (const [at, moves] of time) {
    for (const near of [at - 1, at + 1, at - stride, at + stride]) {
      if (flat[near] && flat[near] !== "X" && !time.has(near)) time.set(near, moves + 1);
    }
  }
  return time.get(flat.indexOf("S")) + time.get(flat.indexOf("E")) || -1;
};

module.exports = solution;
