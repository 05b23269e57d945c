answer = 0

def solution(board):
    global answer
    w = len(board[0]) + 2
    board.insert(0, "D" * (w - 2))
    board.append("D" * (w - 2))
    flat = "".join("D" + line + "D" for line in board)
    layer = {flat.find("R")}
    seen = set(layer)
    while layer:
        if flat.find("G") in layer:
            print(answer, "moves")
            return answer
        stops = set()
        for p in layer:
            for d in (-w, 1, w, -1):
                t = p
                while flat[t + d] != "D":
                    t += d
                stops.add(t)
        layer = stops - seen
        seen |= layer
        answer += 1
    return -1
