"""Examples that each teach one thing. Their titles and lessons are in the table of messages."""

GALLERY = [
    ("exit_first", ["SOOEOOO", "XXXXXXO", "OOOOOXO", "OXXXOXO", "OOLXOOO"]),
    ("doubles_back", ["SOOOOOE", "XXXOXXX", "OOOOXOL", "OXXXXOX", "OOOOOOX"]),
    ("through_start", ["OOOXOOO", "OXOXOXO", "OXOSOXO", "OXXXXXO", "OOLXEOO"]),
    ("lever_walled_in", ["SOOOOOO", "OOXXXOO", "OOXLXOO", "OOXXXOO", "OOOOOOE"]),
    ("exit_cut_off", ["SOOOOXO", "OXXOXOO", "OOOXOOO", "OLXOOXO", "OXOOOOE"]),
    ("long_way_round", ["OOOOOOOOO", "OXXXXXXOO", "OOOOOSXLO", "OXXXXXXOO", "OOOOOOXOE"]),
]
# An example for each rule: the rule's name, the maze's rules, and its rows.
RULE_EXAMPLES = [
    ("levers", "levers", ["LOOXOOL", "OXOXOXO", "OOOSOOO", "OXXOXXO", "LOOOOXE"]),
    ("exits", "exits", ["OOEXSOO", "OXXXOXO", "OOOOOXL", "XXXXXXO", "OOOEOOO"]),
    ("keys", "keys", ["SOOOROb", "OXXXXXX", "OOOOXOE", "XXOXXBX", "rOOOOOO"]),
    ("terrain", "terrain", ["SO999OE", "OX555XO", "OO222OO", "OXXXXXO", "OOOOOOO"]),
    ("diagonal", "diagonal", ["SOXOOOO", "OXOXXXO", "XOOXLOO", "OOXOXXX", "OOOOOOE"]),
    ("slide", "slide", ["SOOOOXO", "OOXOOOO", "OOOEOOO", "XOOXOOO", "OOOOXOO"]),
    ("break", "break=1", ["SOOOXXE", "XXXOXOO", "OOOOXXO", "OXXXXXO", "OOOOOOO"]),
    ("turn", "turn=3", ["OOOOOOO", "OXXXXXO", "SOOXXXO", "XXOOOXO", "XXXXOOE"]),
    # With one exit, fire that burns the shortest way burns every other too.
    ("fire", "exits, fire", ["OOOXFOO", "OXOXXXO", "OXSOOOE", "OXXXXXX", "OOOOOOE"]),
    ("edge", "edge", ["XXXXXOX", "XOOOXOX", "OOXSXOX", "XXXOOOX", "XXXXXXX"]),
    ("knight", "knight", ["OOOOOO", "OXXXXO", "OXSEXO", "OXXXXO", "OOOOOO"]),
    ("jumps", "jumps=1", ["SOXOOXE", "OOXOOXO", "OOXOOXO", "OOXOOXO", "OOOOOXO"]),
]
# The same for the rules that ask another question than the way out.
GOAL_EXAMPLES = [
    ("spread", "spread", ["SOXOOOO", "OOXOXOO", "OOXOXOO", "OOXOXOO", "OOOOXOS"]),
    ("regions", "regions", ["OOXXXOO", "OOOXXXO", "XXXOOXX", "XXOOOXX", "OXXOXXX"]),
    ("colours", "regions, colours", ["RRRGGBB", "RRGGGBB", "BBBGRRR", "GGBBRBR", "GGGBRRR"]),
]
# These open in Watch: a name, the rules, the rows, a strategy that finds the answer and one that does not.
LESSONS = [
    ("bfs_dfs", "", ["SOOOOOO", "OOOOOOO", "OOXXXOO", "OOOOOOO", "OEOOOOO"], "bfs", "dfs"),
    (
        "bfs_dijkstra",
        "terrain",
        ["OOOOOOO", "OO555OO", "SO999OE", "OO555OO", "OO333OO"],
        "dijkstra",
        "bfs",
    ),
    (
        "astar_greedy",
        "",
        ["OOOOOOOOOOO", "OXXXXXXXXXO", "SOOXOOOXOOE", "XXOXOXOXOXX", "XXOOOXOOOXX"],
        "astar",
        "greedy",
    ),
]
