package programmers.level2

import java.util.LinkedList

// 전역 배열은 호출마다 새로 만들어져야 한다.
private val seen = Array(2) { Array(100) { BooleanArray(100) } }

data class Step(val row: Int, val column: Int, val pulled: Int, val time: Int)

class Solution {
    fun solution(maps: Array<String>): Int {
        val first = maps.indexOfFirst { 'S' in it }
        val queue = LinkedList(listOf(Step(first, maps[first].indexOf('S'), 0, 0)))
        while (queue.isNotEmpty()) {
            val (row, column, before, time) = queue.poll()
            val cell = maps.getOrNull(row)?.getOrNull(column) ?: 'X'
            val pulled = if (cell == 'L') 1 else before
            if (cell == 'X' || seen[pulled][row][column]) continue
            if (cell == 'E' && pulled == 1) return time
            seen[pulled][row][column] = true
            for ((down, right) in listOf(1 to 0, -1 to 0, 0 to 1, 0 to -1)) {
                queue.add(Step(row + down, column + right, pulled, time + 1))
            }
        }
        return -1
    }
}

fun main() {
    println(Solution().solution(arrayOf("SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE")))
}
