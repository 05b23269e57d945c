var distance = [[Int]](repeating: [Int](repeating: 0, count: 100), count: 100)

func solution(maps: [[Int]]) -> Int {
    var queue = [(0, 0)], head = 0
    distance[0][0] = 1
    while head < queue.count {
        let (row, column) = queue[head]
        head += 1
        if row == maps.count - 1 && column == maps[0].count - 1 { return distance[row][column] }
        for (r, c) in [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)] {
            if maps.indices.contains(r) && maps[0].indices.contains(c) && maps[r][c] == 1 && distance[r][c] == 0 {
                distance[r][c] = distance[row][column] + 1
                queue.append((r, c))
            }
        }
    }
    return -1
}

print(solution(maps: [[1, 1], [0, 1]]))
