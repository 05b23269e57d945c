function solution(maps) {
  const goalY = maps.length - 1, goalX = maps[0].length - 1;
  const queue = [[0, 0, 1]];
  maps[0][0] = 0;
  while (queue.length) {
    const [y, x, count] = queue.shift();
    if (y === goalY && x === goalX) return count;
    for (const [a, b] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      if (maps[y + a]?.[x + b]) {
        maps[y + a][x + b] = 0;
        queue.push([y + a, x + b, count + 1]);
      }
    }
  }
  console.log("no way");
  return -1;
}

console.log(solution([[1, 0], [1, 1]]));
