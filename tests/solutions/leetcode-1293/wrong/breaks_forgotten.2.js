var shortestPath = function(grid, k) {
    const h = grid.length, w = grid[0].length;
    const dist = Array.from({ length: h }, () => new Array(w).fill(-1));
    const queue = [{ x: 0, y: 0, removed: 0 }];
    dist[0][0] = 0;
    while (queue.length) {
        const { x, y, removed } = queue.shift();
        for (const [nx, ny] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
            if (nx < 0 || ny < 0 || nx >= w || ny >= h || dist[ny][nx] >= 0) continue;
            if (grid[ny][nx] === 1 && removed === k) continue;
            dist[ny][nx] = dist[y][x] + 1;
            queue.push({ x: nx, y: ny, removed: removed + grid[ny][nx] });
        }
    }
    return dist[h - 1][w - 1];
};
