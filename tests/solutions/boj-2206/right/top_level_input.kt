import kotlin.system.exitProcess

val reader = System.`in`.bufferedReader()
val sizes = reader.readLine().split(" ").map { it.toInt() }
val board = List(sizes[0]) { reader.readLine() }
val distance = IntArray(sizes[0] * sizes[1] * 2)

fun finish(answer: Int): Nothing {
    System.out.bufferedWriter().use { it.write("$answer\n") }
    exitProcess(0)
}

fun main(args: Array<String>) {
    val (n, m) = sizes
    val queue = ArrayDeque(listOf(0))
    distance[0] = 1
    while (queue.isNotEmpty()) {
        val state = queue.removeFirst()
        if (state / 2 == n * m - 1) finish(distance[state])
        for (way in 0..3) {
            val row = state / 2 / m + intArrayOf(1, -1, 0, 0)[way]
            val column = state / 2 % m + intArrayOf(0, 0, 1, -1)[way]
            if (row !in 0 until n || column !in 0 until m) continue
            val broken = state % 2 + (board[row][column] - '0')
            val next = (row * m + column) * 2 + broken
            if (broken < 2 && distance[next] == 0) {
                distance[next] = distance[state] + 1
                queue.addLast(next)
            }
        }
    }
    finish(-1)
}
