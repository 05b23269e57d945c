"""Examples that each teach one thing. Their titles and lessons are in the table of messages."""

GALLERY = [
    ("exit_first", ["SOOEOOO", "XXXXXXO", "OOOOOXO", "OXXXOXO", "OOLXOOO"]),
    ("doubles_back", ["SOOOOOE", "XXXOXXX", "OOOOXOL", "OXXXXOX", "OOOOOOX"]),
    ("through_start", ["OOOXOOO", "OXOXOXO", "OXOSOXO", "OXXXXXO", "OOLXEOO"]),
    ("lever_walled_in", ["SOOOOOO", "OOXXXOO", "OOXLXOO", "OOXXXOO", "OOOOOOE"]),
    ("exit_cut_off", ["SOOOOXO", "OXXOXOO", "OOOXOOO", "OLXOOXO", "OXOOOOE"]),
    ("long_way_round", ["OOOOOOOOO", "OXXXXXXOO", "OOOOOSXLO", "OXXXXXXOO", "OOOOOOXOE"]),
]
