# 큐 하나에 레버를 당겼는지를 함께 넣는다. 전역 변수는 초기화하지 않는다.
import heapq

seen = set()
heap = []


def solution(maps):
    while maps:
        row = maps.pop()
        for c, letter in enumerate(row):
            board[len(maps), c] = letter
            if letter == "S":
                heap.append((0, len(maps), c, False))
    while heap:
        cost, r, c, pulled = heapq.heappop(heap)
        print("방문", r, c)
        pulled = pulled or board[r, c] == "L"
        if (r, c, pulled) in seen:
            continue
        seen.add((r, c, pulled))
        if pulled and board[r, c] == "E":
            return cost
        for near in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)):
            if board.get(near, "X") != "X":
                heapq.heappush(heap, (cost + 1, *near, pulled))
    return -1


board = {}
print(solution(["SOOOL", "XXXXO", "OOOOO", "OXXXX", "OOOOE"]))
