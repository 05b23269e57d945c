function solution(maps) {
  const n = maps.length, m = maps[0].length;
  const dist = maps.map((row) => row.map(() => -1));
  const dx = [-1, 1, 0, 0], dy = [0, 0, -1, 1];
  const q = [[0, 0]];
  dist[0][0] = 1;
  for (const [x, y] of q) {
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i], ny = y + dy[i];
      if (nx >= 0 && nx < n && ny >= 0 && ny < m && maps[nx][ny] === 0 && dist[nx][ny] < 0) {
        dist[nx][ny] = dist[x][y] + 1;
        q.push([nx, ny]);
      }
    }
  }
  return dist[n - 1][m - 1];
}
