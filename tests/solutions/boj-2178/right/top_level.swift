let sizes = readLine()!.split(separator: " ").map { Int($0)! }
var board = (0..<sizes[0]).map { _ in Array(readLine()!) }
var queue = [(0, 0, 1)], head = 0
while head < queue.count {
    let (row, column, cells) = queue[head]
    head += 1
    if row < 0 || column < 0 || row == sizes[0] || column == sizes[1] || board[row][column] == "0" { continue }
    board[row][column] = "0"
    if row == sizes[0] - 1 && column == sizes[1] - 1 { print(cells) }
    for (down, right) in [(1, 0), (-1, 0), (0, 1), (0, -1)] { queue.append((row + down, column + right, cells + 1)) }
}
