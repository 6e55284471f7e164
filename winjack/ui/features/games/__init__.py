"""Beginning, ending and moving a game."""
