"""The people who share the game: choosing, adding, renaming and deleting them."""
