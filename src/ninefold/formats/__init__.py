"""Reading puzzles as people save them, and writing them."""
