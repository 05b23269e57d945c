import heapq

def solution(board):
    size = len(board)
    dist = {(0, 0): 0}
    heap = [(0, 0, 0, 4)]
    while heap:
        paid, row, col, before = heapq.heappop(heap)
        if paid > dist[row, col]:
            continue
        for now, (r, c) in enumerate([(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]):
            if r < 0 or c < 0 or r == size or c == size or board[r][c]:
                continue
            total = paid + (100 if before in (4, now) else 600)
            if (r, c) not in dist or total < dist[r, c]:
                dist[r, c] = total
                heapq.heappush(heap, (total, r, c, now))
    return dist[size - 1, size - 1]
