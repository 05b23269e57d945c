"""Solutions of some problems that are not listed, as people write them, and an input and output for each."""

SAMPLES = {
    "boj-7569": ("3 2 2\n0 0 0\n0 -1 0\n0 0 0\n1 0 0", "4"),
    "boj-1697": ("5 17", "4"),
    "boj-4963": ("1 1\n0\n3 2\n1 0 1\n1 0 1\n2 2\n0 1\n1 0\n0 0", "0\n2\n1"),
    "programmers-81302": (
        '[["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"], ["POPOO", "OOOOO", "OOOOO", "OOOOO", "OOOOO"]]',
        "[1,0]",
    ),
    "leetcode-542": ("Input: mat = [[0,0,0],[0,1,0],[1,1,1]]", "[[0,0,0],[0,1,0],[1,2,1]]"),
    "leetcode-733": ("[[1,1,1],[1,1,0],[1,0,1]]\n1\n1\n2", "[[2,2,2],[2,2,0],[2,0,1]]"),
}

SOLUTIONS = {name: {} for name in SAMPLES}

SOLUTIONS["boj-7569"]["python"] = """\
import sys
from collections import deque
input = sys.stdin.readline

def solution(box, m, n, h):
    q = deque((z, y, x) for z in range(h) for y in range(n) for x in range(m) if box[z][y][x] == 1)
    while q:
        z, y, x = q.popleft()
        for c, b, a in (z+1, y, x), (z-1, y, x), (z, y+1, x), (z, y-1, x), (z, y, x+1), (z, y, x-1):
            if 0 <= c < h and 0 <= b < n and 0 <= a < m and box[c][b][a] == 0:
                box[c][b][a] = box[z][y][x] + 1
                q.append((c, b, a))
    days = [day for floor in box for row in floor for day in row]
    return -1 if 0 in days else max(days) - 1

m, n, h = map(int, input().split())
print(solution([[list(map(int, input().split())) for _ in range(n)] for _ in range(h)], m, n, h))
"""
SOLUTIONS["boj-7569"]["javascript"] = """\
const [m, n, h, ...box] = require("fs").readFileSync("/dev/stdin").toString().match(/\\S+/g).map(Number);
const inside = (x, y, z) => x >= 0 && x < m && y >= 0 && y < n && z >= 0 && z < h;
const queue = [...box.keys()].filter((at) => box[at] === 1);
for (const at of queue) {
  const [x, y, z] = [at % m, Math.floor(at / m) % n, Math.floor(at / m / n)];
  for (const [a, b, c] of [[x+1,y,z], [x-1,y,z], [x,y+1,z], [x,y-1,z], [x,y,z+1], [x,y,z-1]]) {
    const next = (c * n + b) * m + a;
    if (inside(a, b, c) && box[next] === 0) box[next] = box[at] + 1, queue.push(next);
  }
}
console.log(box.includes(0) ? -1 : Math.max(...box) - 1);
"""
SOLUTIONS["boj-7569"]["cpp"] = """\
#include <cstdio>
int box[102][102][102], qz[1000000], qy[1000000], qx[1000000], m, n, h, head, tail, green;
int dz[] = {1,-1,0,0,0,0}, dy[] = {0,0,1,-1,0,0}, dx[] = {0,0,0,0,1,-1};
void push(int z, int y, int x) { qz[tail] = z; qy[tail] = y; qx[tail++] = x; }
int main() {
    scanf("%d %d %d", &m, &n, &h);
    for (int z = 0; z < h; z++) for (int y = 0; y < n; y++) for (int x = 0; x < m; x++) {
        scanf("%d", &box[z][y][x]);
        if (box[z][y][x] == 1) push(z, y, x);
        green += box[z][y][x] == 0;
    }
    int last = 1;
    for (; head < tail; head++) for (int d = 0; d < 6; d++) {
        int z = qz[head] + dz[d], y = qy[head] + dy[d], x = qx[head] + dx[d];
        if (z < 0 || z >= h || y < 0 || y >= n || x < 0 || x >= m || box[z][y][x]) continue;
        last = box[z][y][x] = box[qz[head]][qy[head]][qx[head]] + 1;
        green--;
        push(z, y, x);
    }
    printf("%d", green ? -1 : last - 1);
}
"""

SOLUTIONS["boj-1697"]["python"] = """\
from collections import deque

def solution():
    n, k = map(int, open(0).read().split())
    time, q = {n: 0}, deque([n])
    while k not in time:
        x = q.popleft()
        for y in x - 1, x + 1, 2 * x:
            if 0 <= y <= 100000 and y not in time:
                time[y] = time[x] + 1
                q.append(y)
    print(time[k])

if __name__ == "__main__":
    solution()
"""
SOLUTIONS["boj-1697"]["javascript"] = """\
function solution(n, k) {
  const time = new Map([[n, 0]]);
  for (const [x, t] of time) {
    if (x === k) return t;
    for (const y of [x - 1, x + 1, 2 * x]) if (y >= 0 && y <= 100000 && !time.has(y)) time.set(y, t + 1);
  }
}
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  console.log(solution(...line.split(" ").map(Number)));
});
"""
SOLUTIONS["boj-1697"]["cpp"] = """\
#include <iostream>
#include <queue>
using namespace std;
int seen[100001];
int solution(int n, int k) {
    queue<int> q;
    for (q.push(n), seen[n] = 1; !seen[k]; q.pop()) {
        int x = q.front();
        for (int y : {x - 1, x + 1, 2 * x})
            if (y >= 0 && y <= 100000 && !seen[y]) seen[y] = seen[x] + 1, q.push(y);
    }
    return seen[k] - 1;
}
int main() { int n, k; cin >> n >> k; cout << solution(n, k); }
"""

SOLUTIONS["boj-4963"]["python"] = """\
def sink(y, x):
    if not (0 <= y < h and 0 <= x < w and sea[y][x]):
        return 0
    sea[y][x] = 0
    for i in range(9):
        sink(y + i // 3 - 1, x + i % 3 - 1)
    return 1

while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    sea = [list(map(int, input().split())) for _ in range(h)]
    print(sum(sink(y, x) for y in range(h) for x in range(w)))
"""
SOLUTIONS["boj-4963"]["javascript"] = """\
const lines = require("fs").readFileSync(0, "utf8").split("\\n").map((line) => line.split(" ").map(Number));
function sink(sea, y, x) {
  if (!sea[y]?.[x]) return 0;
  sea[y][x] = 0;
  for (let i = 0; i < 9; i++) sink(sea, y + Math.floor(i / 3) - 1, x + (i % 3) - 1);
  return 1;
}
for (let h; (h = lines.shift()[1]); ) {
  const sea = lines.splice(0, h);
  console.log(sea.flatMap((row, y) => row.filter((_, x) => sink(sea, y, x))).length);
}
"""
SOLUTIONS["boj-4963"]["cpp"] = """\
#include <cstdio>
int sea[50][50], w, h;
int sink(int y, int x) {
    if (y < 0 || y >= h || x < 0 || x >= w || !sea[y][x]) return 0;
    sea[y][x] = 0;
    for (int i = 0; i < 9; i++) sink(y + i / 3 - 1, x + i % 3 - 1);
    return 1;
}
int main(void) {
    while (scanf("%d%d", &w, &h) == 2 && w) {
        int count = 0;
        for (int i = 0; i < w * h; i++) scanf("%d", &sea[i / w][i % w]);
        for (int i = 0; i < w * h; i++) count += sink(i / w, i % w);
        printf("%d\\n", count);
    }
}
"""

SOLUTIONS["programmers-81302"]["python"] = """\
def is_safe(room):
    for y in range(5):
        for x in range(5):
            near = [(y+1, x), (y-1, x), (y, x+1), (y, x-1), (y, x)]
            people = sum(0 <= b < 5 and 0 <= a < 5 and room[b][a] == "P" for b, a in near)
            if room[y][x] != "X" and people > 1:
                return 0
    return 1

def solution(places):
    return [is_safe(room) for room in places]

print(solution([["PPPPP"] * 5]))
"""
SOLUTIONS["programmers-81302"]["javascript"] = """\
const near = (y, x) => [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1], [y, x]];
const solution = places => places.map((room) => {
  const isCrowded = (y, x) => near(y, x).filter(([b, a]) => room[b]?.[a] === "P").length > 1;
  return room.some((row, y) => [...row].some((seat, x) => seat !== "X" && isCrowded(y, x))) ? 0 : 1;
});
"""
SOLUTIONS["programmers-81302"]["cpp"] = """\
#include <string>
#include <vector>
using namespace std;
int dy[5] = {1, -1, 0, 0, 0}, dx[5] = {0, 0, 1, -1, 0};
bool isSafe(const vector<string>& room) {
    for (int at = 0; at < 25; at++) {
        int people = 0;
        for (int d = 0; d < 5; d++) {
            int y = at / 5 + dy[d], x = at % 5 + dx[d];
            people += y >= 0 && y < 5 && x >= 0 && x < 5 && room[y][x] == 'P';
        }
        if (room[at / 5][at % 5] != 'X' && people > 1) return false;
    }
    return true;
}
vector<int> solution(vector<vector<string> > places) {
    vector<int> answer;
    for (auto& room : places) answer.push_back(isSafe(room));
    return answer;
}
int main() { solution({}); }
"""

SOLUTIONS["leetcode-542"]["python"] = """\
class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        far = [[-cell for cell in row] for row in mat]
        q = deque((y, x) for y, row in enumerate(mat) for x, cell in enumerate(row) if not cell)
        while q:
            y, x = q.popleft()
            for b, a in (y+1, x), (y-1, x), (y, x+1), (y, x-1):
                if 0 <= b < len(mat) and 0 <= a < len(mat[0]) and far[b][a] < 0:
                    far[b][a] = far[y][x] + 1
                    q.append((b, a))
        return far
"""
SOLUTIONS["leetcode-542"]["javascript"] = """\
/**
 * @param {number[][]} mat
 * @return {number[][]}
 */
var updateMatrix = function(mat) {
    const far = mat.map((row) => row.map((cell) => (cell ? -1 : 0)));
    const queue = mat.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [] : [[y, x]])));
    for (const [y, x] of queue) {
        for (const [b, a] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
            if (far[b]?.[a] === -1) far[b][a] = far[y][x] + 1, queue.push([b, a]);
        }
    }
    return far;
};
"""
SOLUTIONS["leetcode-542"]["cpp"] = """\
typedef vector<int> vi;
class Solution {
public:
    using Grid = vector<vi>;
    int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
    Grid updateMatrix(Grid &mat) {
        int n = mat.size(), m = mat[0].size();
        Grid far(n, vi(m, -1));
        queue<pair<int, int>> q;
        for (int i = 0; i < n * m; i++) if (!mat[i / m][i % m]) far[i / m][i % m] = 0, q.push({i / m, i % m});
        for (; !q.empty(); q.pop()) for (int d = 0; d < 4; d++) {
            auto [y, x] = q.front();
            int b = y + dy[d], a = x + dx[d];
            if (b >= 0 && b < n && a >= 0 && a < m && far[b][a] < 0)
                far[b][a] = far[y][x] + 1, q.push({b, a});
        }
        return far;
    }
};
"""

SOLUTIONS["leetcode-733"]["python"] = """\
class Solution(object):
    def fill(self, image, y, x, old, new):
        if 0 <= y < len(image) and 0 <= x < len(image[0]) and image[y][x] == old != new:
            image[y][x] = new
            for b, a in (y+1, x), (y-1, x), (y, x+1), (y, x-1):
                self.fill(image, b, a, old, new)

    def floodFill(self, image, sr, sc, color):
        self.fill(image, sr, sc, image[sr][sc], color)
        return image
"""
SOLUTIONS["leetcode-733"]["javascript"] = """\
function fill(image, y, x, old, color) {
    if (image[y]?.[x] !== old || old === color) return;
    image[y][x] = color;
    for (const [b, a] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) fill(image, b, a, old, color);
}
var floodFill = function (image, sr, sc, color) {
    fill(image, sr, sc, image[sr][sc], color);
    return image;
};
console.log(floodFill([[0]], 0, 0, 1));
"""
SOLUTIONS["leetcode-733"]["cpp"] = """\
class Solution {
    void fill(vector<vector<int>>& image, int y, int x, int old, int color) {
        if (y < 0 || y >= image.size() || x < 0 || x >= image[0].size() || image[y][x] != old) return;
        image[y][x] = color;
        for (int d : {-1, 1}) fill(image, y + d, x, old, color), fill(image, y, x + d, old, color);
    }
public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        if (image[sr][sc] != color) fill(image, sr, sc, image[sr][sc], color);
        return image;
    }
};
"""
