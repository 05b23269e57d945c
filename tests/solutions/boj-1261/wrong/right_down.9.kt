fun main() = with(java.util.Scanner(System.`in`)) {
    val m = nextInt()
    val n = nextInt()
    val best = IntArray(m + 1) { if (it == 1) 0 else 1_000_000 }
    repeat(n) {
        val row = next()
        for (column in 1..m) best[column] = minOf(best[column], best[column - 1]) + (row[column - 1] - '0')
    }
    print(best[m])
}
