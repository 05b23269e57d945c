import heapq
from dataclasses import dataclass

@dataclass(order=True)
class Room:
    cost: int
    x: int
    y: int

M, N = map(int, input().split())
rooms = [input() for _ in range(N)]
done = set()
heap = [Room(0, 0, 0)]
while heap:
    room = heapq.heappop(heap)
    if (room.x, room.y) in done:
        continue
    done.add((room.x, room.y))
    if (room.x, room.y) == (M - 1, N - 1):
        print(room.cost)
        break
    for x, y in (room.x + 1, room.y), (room.x - 1, room.y), (room.x, room.y + 1), (room.x, room.y - 1):
        if 0 <= x < M and 0 <= y < N:
            heapq.heappush(heap, Room(room.cost + int(rooms[y][x]), x, y))
