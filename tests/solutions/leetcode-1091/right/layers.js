/**
 * @param {number[][]} grid
 * @return {number}
 */
var shortestPathBinaryMatrix = function(grid) {
    const last = grid.length - 1;
    let level = [[0, 0]];
    for (let steps = 1; level.length; steps++) {
        const next = [];
        for (const [i, j] of level) {
            if (i < 0 || j < 0 || i > last || j > last || grid[i][j] !== 0) continue;
            if (i === last && j === last) return steps;
            grid[i][j] = 2;
            for (let k = 0; k < 9; k++) next.push([i + Math.floor(k / 3) - 1, j + k % 3 - 1]);
        }
        level = next;
    }
    return -1;
};
