class Solution {
    fun shortestPath(grid: Array<IntArray>, k: Int): Int {
        val seen = Array(grid.size) { BooleanArray(grid[0].size) }
        val queue: Queue<IntArray> = LinkedList()
        queue.add(intArrayOf(0, 0, k, 0))
        seen[0][0] = true
        while (queue.isNotEmpty()) {
            val (row, column, left, steps) = queue.poll()
            if (row == grid.lastIndex && column == grid[0].lastIndex) return steps
            for ((r, c) in listOf(row + 1 to column, row - 1 to column, row to column + 1, row to column - 1)) {
                if (r !in grid.indices || c !in grid[0].indices || seen[r][c] || grid[r][c] > left) continue
                seen[r][c] = true
                queue.add(intArrayOf(r, c, left - grid[r][c], steps + 1))
            }
        }
        return -1
    }
}
