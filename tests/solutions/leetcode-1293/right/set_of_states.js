/**
 * @param {number[][]} grid
 * @param {number} k
 * @return {number}
 */
var shortestPath = function(grid, k) {
    const rows = grid.length, cols = grid[0].length;
    const seen = new Set();
    const queue = [[0, 0, Math.min(k, rows + cols), 0]];
    for (let at = 0; at < queue.length; at++) {
        const [i, j, spare, moves] = queue[at];
        if (i === rows - 1 && j === cols - 1) return moves;
        for (const [a, b] of [[i, j + 1], [i, j - 1], [i + 1, j], [i - 1, j]]) {
            if (a < 0 || b < 0 || a >= rows || b >= cols) continue;
            const rest = spare - grid[a][b], key = (rest * rows + a) * cols + b;
            if (rest < 0 || seen.has(key)) continue;
            seen.add(key);
            queue.push([a, b, rest, moves + 1]);
        }
    }
    return -1;
};
